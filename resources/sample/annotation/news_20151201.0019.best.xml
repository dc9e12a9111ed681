<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="news_20151201.0019">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="101" length="11">
        <text>Wend Valley</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="133" length="12">
        <text>Tomás Ferrer</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="162" length="9">
        <text>Villagers</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="180" length="15">
        <text>the Coast Guard</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-3" offset="162" length="9">Villagers</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-6" offset="243" length="10">
        <text>Lower Wend</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="255" length="12">
        <text>Three people</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="283" length="16">
        <text>Mayor Ingrid Sol</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="307" length="17">
        <text>the Rivers Agency</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-9" offset="283" length="16">Mayor Ingrid Sol</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="358" length="3">
        <text>She</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="372" length="11">
        <text>the looters</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-11" offset="358" length="3">She</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="423" length="11">
        <text>Harbour Aid</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="437" length="10">
        <text>The agency</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="457" length="3">
        <text>its</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="461" length="9">
        <text>engineers</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-16" offset="457" length="3">its</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="480" length="4">
        <text>them</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-16" offset="457" length="3">its</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="504" length="18">
        <text>Two hundred people</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="538" length="10">
        <text>the school</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="551" length="16">
        <text>The inept agency</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-2" offset="133" length="12">Tomás Ferrer</source>
          </sentiment>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-20">
        <trigger offset="527" length="7">staying</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-5">
        <trigger offset="229" length="10">evacuation</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-3" offset="162" length="9">Villagers</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-8">
        <trigger offset="273" length="7">injured</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-13">
        <trigger offset="399" length="4">gift</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-11" offset="358" length="3">She</source>
          </sentiment>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
