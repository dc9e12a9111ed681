<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="news_20150717.0045">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="84" length="11">
        <text>Alder Steel</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="103" length="12">
        <text>Marrow Works</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="145" length="9">
        <text>Investors</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-6" offset="180" length="12">
        <text>Marrow Works</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="196" length="11">
        <text>Alder Steel</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="219" length="8">
        <text>Analysts</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="235" length="5">
        <text>Alder</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-8" offset="219" length="8">Analysts</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="245" length="3">
        <text>its</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="265" length="7">
        <text>Workers</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="301" length="8">
        <text>the mill</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="313" length="7">
        <text>Dunmoor</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="322" length="5">
        <text>Their</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="328" length="5">
        <text>union</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="344" length="27">
        <text>Chief Executive Paul Strand</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-17" offset="328" length="5">union</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="402" length="3">
        <text>his</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="427" length="6">
        <text>Marrow</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="436" length="6">
        <text>Strand</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-23" offset="448" length="2">
        <text>he</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-24" offset="473" length="11">
        <text>the workers</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-23" offset="448" length="2">he</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-25" offset="486" length="2">
        <text>He</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-26" offset="499" length="3">
        <text>his</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-27" offset="503" length="7">
        <text>critics</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-26" offset="499" length="3">his</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-29" offset="539" length="7">
        <text>Dunmoor</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-14">
        <trigger offset="310" length="2">in</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
      <relation ere_id="relm-20">
        <trigger offset="406" length="4">seat</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-17" offset="328" length="5">union</source>
          </sentiment>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-2">
        <trigger offset="99" length="3">buy</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-5">
        <trigger offset="168" length="8">takeover</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-4" offset="145" length="9">Investors</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-12">
        <trigger offset="282" length="7">layoffs</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-11" offset="265" length="7">Workers</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-28">
        <trigger offset="533" length="5">visit</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
