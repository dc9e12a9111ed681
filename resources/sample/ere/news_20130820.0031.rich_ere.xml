<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="news_20130820.0031" doc_id="news_20130820.0031" source_type="newswire">
  <entities>
    <entity id="ent-1" type="GPE" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="news_20130820.0031" offset="54" length="7">
        <mention_text>Veldria</mention_text>
      </entity_mention>
      <entity_mention id="m-6" noun_type="NAM" source="news_20130820.0031" offset="176" length="7">
        <mention_text>Veldria</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="news_20130820.0031" offset="66" length="6">
        <mention_text>Osmark</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NAM" source="news_20130820.0031" offset="412" length="6">
        <mention_text>Osmark</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="news_20130820.0031" offset="109" length="10">
        <mention_text>PORT SELBY</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NAM" source="news_20130820.0031" offset="152" length="20">
        <mention_text>President Amara Voss</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="PRO" source="news_20130820.0031" offset="266" length="3">
        <mention_text>She</mention_text>
      </entity_mention>
      <entity_mention id="m-20" noun_type="NAM" source="news_20130820.0031" offset="455" length="4">
        <mention_text>Voss</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="news_20130820.0031" offset="225" length="13">
        <mention_text>the mediators</mention_text>
        <nom_head source="news_20130820.0031" offset="229" length="9">mediators</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="ORG" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="news_20130820.0031" offset="325" length="20">
        <mention_text>the
Northern Militia</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NOM" source="news_20130820.0031" offset="494" length="20">
        <mention_text>The ruthless militia</mention_text>
        <nom_head source="news_20130820.0031" offset="507" length="7">militia</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="news_20130820.0031" offset="347" length="13">
        <mention_text>Four soldiers</mention_text>
        <nom_head source="news_20130820.0031" offset="352" length="8">soldiers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="news_20130820.0031" offset="382" length="16">
        <mention_text>Envoy Karl Reuss</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="PRO" source="news_20130820.0031" offset="429" length="2">
        <mention_text>He</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="PRO" source="news_20130820.0031" offset="442" length="2">
        <mention_text>he</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="ORG" specificity="specific">
      <entity_mention id="m-21" noun_type="NAM" source="news_20130820.0031" offset="472" length="11">
        <mention_text>Harbour Aid</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-7" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-5" role="entity">President Amara Voss</rel_arg1>
        <rel_arg2 entity_id="ent-1" entity_mention_id="m-6" role="entity">Veldria</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-3" type="contact" subtype="meet" realis="actual">
        <trigger source="news_20130820.0031" offset="80" length="5">talks</trigger>
      </event_mention>
      <event_mention id="em-8" type="contact" subtype="meet" realis="actual">
        <trigger source="news_20130820.0031" offset="197" length="5">talks</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-11" type="conflict" subtype="attack" realis="actual">
        <trigger source="news_20130820.0031" offset="292" length="6">attack</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-14" type="life" subtype="die" realis="actual">
        <trigger source="news_20130820.0031" offset="361" length="4">died</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-16" type="movement" subtype="transportperson" realis="actual">
        <trigger source="news_20130820.0031" offset="399" length="7">arrived</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
