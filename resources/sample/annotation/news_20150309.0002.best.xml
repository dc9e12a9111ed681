<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="news_20150309.0002">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="84" length="8">
        <text>Ferreira</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="101" length="6">
        <text>Calder</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="128" length="11">
        <text>Nadia Brook</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="156" length="6">
        <text>Voters</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="166" length="6">
        <text>Calder</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="181" length="14">
        <text>Lucia Ferreira</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="207" length="3">
        <text>Her</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="211" length="10">
        <text>supporters</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="258" length="8">
        <text>Ferreira</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="275" length="3">
        <text>her</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="279" length="10">
        <text>volunteers</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-12" offset="275" length="3">her</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="303" length="13">
        <text>Governor Hale</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-12" offset="275" length="3">her</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="329" length="4">
        <text>Hale</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="347" length="18">
        <text>the Heritage Party</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="393" length="24">
        <text>the electoral commission</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-15" offset="329" length="4">Hale</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="420" length="12">
        <text>Ballot Watch</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="442" length="14">
        <text>the commission</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-19" offset="420" length="12">Ballot Watch</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="484" length="13">
        <text>two reporters</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-23" offset="500" length="21">
        <text>The talented Ferreira</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-3" offset="128" length="11">Nadia Brook</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-25" offset="543" length="16">
        <text>The hapless Hale</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-3" offset="128" length="11">Nadia Brook</source>
          </sentiment>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-16">
        <trigger offset="337" length="6">member</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-6">
        <trigger offset="173" length="7">elected</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-10">
        <trigger offset="237" length="7">victory</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-9" offset="211" length="10">supporters</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-21">
        <trigger offset="474" length="6">arrest</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-19" offset="420" length="12">Ballot Watch</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-24">
        <trigger offset="522" length="12">takes office</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
