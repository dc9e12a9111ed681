<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="news_20131102.0114">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="54" length="5">
        <text>Court</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="66" length="17">
        <text>Corvane Chemicals</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="107" length="8">
        <text>EASTMERE</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="147" length="9">
        <text>Residents</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="183" length="17">
        <text>Corvane Chemicals</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="214" length="4">
        <text>They</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="238" length="11">
        <text>the company</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="214" length="4">They</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="257" length="5">
        <text>plant</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="275" length="8">
        <text>Eastmere</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="294" length="17">
        <text>Judge Miriam Tull</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="320" length="13">
        <text>the directors</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-13" offset="294" length="17">Judge Miriam Tull</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="338" length="5">
        <text>their</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="356" length="3">
        <text>She</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="370" length="10">
        <text>Ravi Menon</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-16" offset="356" length="3">She</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="382" length="11">
        <text>the chemist</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="426" length="7">
        <text>Corvane</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="481" length="5">
        <text>Menon</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-23" offset="492" length="2">
        <text>he</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-24" offset="511" length="3">
        <text>his</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-25" offset="515" length="7">
        <text>lawyers</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-24" offset="511" length="3">his</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-26" offset="539" length="3">
        <text>his</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-11">
        <trigger offset="270" length="4">near</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-2">
        <trigger offset="60" length="5">fines</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-6">
        <trigger offset="169" length="10">conviction</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-5" offset="147" length="9">Residents</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-20">
        <trigger offset="449" length="4">fine</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-19" offset="426" length="7">Corvane</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-21">
        <trigger offset="473" length="6">appeal</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-27">
        <trigger offset="543" length="9">dismissal</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-26" offset="539" length="3">his</source>
          </sentiment>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
