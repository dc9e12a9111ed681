<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="news_20130412.0007">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="54" length="7">
        <text>Farmers</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="70" length="10">
        <text>government</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-1" offset="54" length="7">Farmers</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="120" length="8">
        <text>TARNWICK</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="162" length="7">
        <text>Farmers</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="190" length="14">
        <text>the government</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-4" offset="162" length="7">Farmers</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="246" length="11">
        <text>the capital</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="268" length="15">
        <text>Petra Lindqvist</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="298" length="18">
        <text>the Growers' Union</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="326" length="26">
        <text>Finance Minister Oren Dask</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="268" length="15">Petra Lindqvist</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="363" length="3">
        <text>She</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="375" length="14">
        <text>the
protesters</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-12" offset="363" length="3">She</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="394" length="5">
        <text>their</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="418" length="4">
        <text>Dask</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="453" length="2">
        <text>He</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="464" length="19">
        <text>the police
officers</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-17" offset="453" length="2">He</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="488" length="5">
        <text>their</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="514" length="12">
        <text>Clean Rivers</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="549" length="12">
        <text>the minister</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-20" offset="514" length="12">Clean Rivers</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="563" length="13">
        <text>The two sides</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-9">
        <trigger offset="285" length="9">president</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-6">
        <trigger offset="230" length="7">marched</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-16">
        <trigger offset="434" length="8">blockade</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-15" offset="418" length="4">Dask</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-23">
        <trigger offset="582" length="4">meet</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
