<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="news_20130820.0031">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="54" length="7">
        <text>Veldria</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="66" length="6">
        <text>Osmark</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="109" length="10">
        <text>PORT SELBY</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="152" length="20">
        <text>President Amara Voss</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-6" offset="176" length="7">
        <text>Veldria</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="225" length="13">
        <text>the mediators</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-5" offset="152" length="20">President Amara Voss</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="266" length="3">
        <text>She</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="325" length="20">
        <text>the
Northern Militia</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-10" offset="266" length="3">She</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="347" length="13">
        <text>Four soldiers</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="382" length="16">
        <text>Envoy Karl Reuss</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="412" length="6">
        <text>Osmark</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="429" length="2">
        <text>He</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="442" length="2">
        <text>he</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="455" length="4">
        <text>Voss</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-19" offset="442" length="2">he</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="472" length="11">
        <text>Harbour Aid</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-19" offset="442" length="2">he</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="494" length="20">
        <text>The ruthless militia</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-7">
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-3">
        <trigger offset="80" length="5">talks</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-8">
        <trigger offset="197" length="5">talks</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-5" offset="152" length="20">President Amara Voss</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-11">
        <trigger offset="292" length="6">attack</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-10" offset="266" length="3">She</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-14">
        <trigger offset="361" length="4">died</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-16">
        <trigger offset="399" length="7">arrived</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
