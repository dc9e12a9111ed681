<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="forum_landlord">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="14" length="8">
        <text>tenant42</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="64" length="2">
        <text>My</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="67" length="8">
        <text>landlord</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-1" offset="14" length="8">tenant42</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="94" length="2">
        <text>He</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-6" offset="102" length="15">
        <text>Pellam Lettings</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="137" length="8">
        <text>the flat</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="203" length="6">
        <text>birdie</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="257" length="6">
        <text>Pellam</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="203" length="6">birdie</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="265" length="4">
        <text>they</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="203" length="6">birdie</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="294" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="306" length="18">
        <text>the Tenants' Union</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-8" offset="203" length="6">birdie</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="375" length="8">
        <text>tenant42</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="433" length="6">
        <text>birdie</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-13" offset="375" length="8">tenant42</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="465" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="474" length="4">
        <text>them</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="488" length="2">
        <text>My</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="491" length="9">
        <text>neighbour</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="553" length="6">
        <text>j.osei</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="601" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="621" length="11">
        <text>the tenants</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-24" offset="649" length="9">
        <text>The judge</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-20" offset="553" length="6">j.osei</source>
          </sentiment>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-5">
        <trigger offset="97" length="4">owns</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-16">
        <trigger offset="467" length="6">phoned</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-23">
        <trigger offset="633" length="4">sued</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-20" offset="553" length="6">j.osei</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-25">
        <trigger offset="685" length="4">fine</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-20" offset="553" length="6">j.osei</source>
          </sentiment>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
