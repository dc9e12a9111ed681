<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="forum_buses">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="14" length="7">
        <text>marta_k</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="63" length="17">
        <text>Brightway Transit</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-1" offset="14" length="7">marta_k</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="106" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="124" length="10">
        <text>The driver</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-1" offset="14" length="7">marta_k</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="170" length="3">
        <text>She</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="183" length="8">
        <text>Eastmere</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="219" length="6">
        <text>oldtom</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="287" length="7">
        <text>marta_k</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="297" length="17">
        <text>Brightway Transit</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-9" offset="287" length="7">marta_k</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="340" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="373" length="11">
        <text>the council</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="219" length="6">oldtom</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="421" length="9">
        <text>the depot</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="475" length="5">
        <text>Renée</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="522" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="538" length="18">
        <text>Councillor Adeyemi</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-15" offset="475" length="5">Renée</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="558" length="3">
        <text>She</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="566" length="9">
        <text>residents</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="683" length="7">
        <text>marta_k</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="740" length="7">
        <text>Adeyemi</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-21" offset="683" length="7">marta_k</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-23" offset="776" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-24" offset="795" length="3">
        <text>her</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-26" offset="809" length="9">
        <text>Brightway</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-21" offset="683" length="7">marta_k</source>
          </sentiment>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-6">
        <trigger offset="174" length="5">lives</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-13">
        <trigger offset="413" length="7">Selling</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="219" length="6">oldtom</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-19">
        <trigger offset="562" length="3">met</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-25">
        <trigger offset="799" length="8">election</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-21" offset="683" length="7">marta_k</source>
          </sentiment>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
