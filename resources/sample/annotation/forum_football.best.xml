<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="forum_football">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="14" length="8">
        <text>keeper88</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="72" length="10">
        <text>Ivo Brandt</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="108" length="2">
        <text>He</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-1" offset="14" length="8">keeper88</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="138" length="9">
        <text>the board</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-1" offset="14" length="8">keeper88</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-6" offset="189" length="5">
        <text>lin_w</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="256" length="8">
        <text>keeper88</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="267" length="2">
        <text>He</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-7" offset="256" length="8">keeper88</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="309" length="6">
        <text>Brandt</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-6" offset="189" length="5">lin_w</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="341" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="348" length="15">
        <text>the new manager</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-6" offset="189" length="5">lin_w</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="395" length="8">
        <text>dave1970</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="465" length="5">
        <text>lin_w</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="493" length="8">
        <text>keeper88</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-15" offset="504" length="9">
        <text>the board</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-14" offset="493" length="8">keeper88</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="541" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="548" length="15">
        <text>the new manager</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-13" offset="465" length="5">lin_w</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="582" length="13">
        <text>Harlow Rovers</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="606" length="11">
        <text>Quarry Park</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-21" offset="631" length="12">
        <text>That stadium</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-12" offset="395" length="8">dave1970</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="707" length="8">
        <text>keeper88</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-23" offset="766" length="10">
        <text>Sana Okoro</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-22" offset="707" length="8">keeper88</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-24" offset="809" length="3">
        <text>her</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-26" offset="827" length="8">
        <text>the club</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-25">
        <trigger offset="816" length="7">captain</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-22" offset="707" length="8">keeper88</source>
          </sentiment>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-2">
        <trigger offset="64" length="7">Sacking</trigger>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-1" offset="14" length="8">keeper88</source>
          </sentiment>
        </sentiments>
      </event>
      <event ere_id="em-19">
        <trigger offset="596" length="6">travel</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
