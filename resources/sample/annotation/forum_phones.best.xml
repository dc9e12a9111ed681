<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="forum_phones">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="74" length="6">
        <text>Voxtel</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="84" length="4">
        <text>Lumo</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="124" length="6">
        <text>newbie</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="164" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-6" offset="179" length="8">
        <text>Eastmere</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="217" length="3">
        <text>you</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="256" length="6">
        <text>sparks</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="296" length="4">
        <text>Lumo</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-8" offset="256" length="6">sparks</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="324" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="331" length="6">
        <text>Voxtel</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="256" length="6">sparks</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="343" length="5">
        <text>their</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="349" length="9">
        <text>engineers</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-8" offset="256" length="6">sparks</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="406" length="7">
        <text>a_patel</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="542" length="4">
        <text>Lumo</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-14" offset="406" length="7">a_patel</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="555" length="2">
        <text>me</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="565" length="9">
        <text>The woman</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-14" offset="406" length="7">a_patel</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="578" length="15">
        <text>the Voxtel shop</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="637" length="2">
        <text>me</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-23" offset="671" length="6">
        <text>newbie</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-24" offset="725" length="6">
        <text>sparks</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-23" offset="671" length="6">newbie</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-25" offset="733" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-27" offset="745" length="14">
        <text>both companies</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-20">
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-5">
        <trigger offset="169" length="6">moving</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-15">
        <trigger offset="534" length="6">merger</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-14" offset="406" length="7">a_patel</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-21">
        <trigger offset="620" length="6">refund</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-14" offset="406" length="7">a_patel</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-26">
        <trigger offset="740" length="4">call</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
