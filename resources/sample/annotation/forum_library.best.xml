<?xml version='1.0' encoding='UTF-8'?>
<belief_sentiment_doc id="forum_library">
  <belief_annotations>
    <relations/>
    <events/>
  </belief_annotations>
  <sentiment_annotations>
    <entities>
      <entity ere_id="m-1" offset="75" length="17">
        <text>Northgate Library</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-2" offset="135" length="7">
        <text>bookish</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-3" offset="176" length="15">
        <text>The new library</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-2" offset="135" length="7">bookish</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-4" offset="206" length="9">
        <text>The staff</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-2" offset="135" length="7">bookish</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-5" offset="242" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-7" offset="271" length="2">
        <text>my</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-8" offset="274" length="3">
        <text>son</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-9" offset="309" length="10">
        <text>grumpy_gus</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-10" offset="422" length="2">
        <text>It</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-9" offset="309" length="10">grumpy_gus</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-11" offset="443" length="15">
        <text>Mayor Castellan</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-9" offset="309" length="10">grumpy_gus</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-12" offset="481" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-13" offset="496" length="3">
        <text>him</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-9" offset="309" length="10">grumpy_gus</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-14" offset="538" length="3">
        <text>Zoë</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-16" offset="593" length="20">
        <text>Friends of Northgate</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-17" offset="640" length="8">
        <text>The café</text>
        <sentiments>
          <sentiment polarity="neg" sarcasm="no">
            <source ere_id="m-14" offset="538" length="3">Zoë</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-18" offset="668" length="1">
        <text>I</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-19" offset="676" length="13">
        <text>the librarian</text>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-14" offset="538" length="3">Zoë</source>
          </sentiment>
        </sentiments>
      </entity>
      <entity ere_id="m-20" offset="691" length="9">
        <text>Castellan</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
      <entity ere_id="m-22" offset="719" length="8">
        <text>Tarnwick</text>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </entity>
    </entities>
    <relations>
      <relation ere_id="relm-21">
        <trigger offset="710" length="5">mayor</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </relation>
    </relations>
    <events>
      <event ere_id="em-6">
        <trigger offset="244" length="4">went</trigger>
        <sentiments>
          <sentiment polarity="none" sarcasm="no"/>
        </sentiments>
      </event>
      <event ere_id="em-15">
        <trigger offset="579" length="8">donation</trigger>
        <sentiments>
          <sentiment polarity="pos" sarcasm="no">
            <source ere_id="m-14" offset="538" length="3">Zoë</source>
          </sentiment>
        </sentiments>
      </event>
    </events>
  </sentiment_annotations>
</belief_sentiment_doc>
