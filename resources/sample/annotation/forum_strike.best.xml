<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="forum_strike">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="74" length="6">
        <text>Nurses</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="91" length="9">
        <text>St Orla's</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="135" length="11">
        <text>night_shift</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="180" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="208" length="12">
        <text>Those nurses</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-4" offset="135" length="11">night_shift</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="233" length="17">
        <text>Minister Halloran</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-4" offset="135" length="11">night_shift</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="294" length="3">
        <text>cwm</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="369" length="2">
        <text>My</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="372" length="6">
        <text>mother</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="395" length="9">
        <text>St Orla's</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="406" length="3">
        <text>Her</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="410" length="6">
        <text>doctor</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-9" offset="294" length="3">cwm</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="467" length="7">
        <text>fiona.r</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="596" length="10">
        <text>the police</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-17" offset="467" length="7">fiona.r</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="620" length="11">
        <text>The Courier</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-17" offset="467" length="7">fiona.r</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="677" length="8">
        <text>Halloran</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-23" offset="699" length="12">
        <text>the hospital</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-13">
        <trigger offset="392" length="2">at</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
      <relation ere_id="relm-22">
        <trigger offset="689" length="6">charge</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-17" offset="467" length="7">fiona.r</source>
          </sentiment>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-2">
        <trigger offset="81" length="6">strike</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-6">
        <trigger offset="200" length="6">strike</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-4" offset="135" length="11">night_shift</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-10">
        <trigger offset="335" length="7">walkout</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-9" offset="294" length="3">cwm</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-18">
        <trigger offset="567" length="7">arrests</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-17" offset="467" length="7">fiona.r</source>
          </sentiment>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
