<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="news_20130412.0007" doc_id="news_20130412.0007" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="news_20130412.0007" offset="54" length="7">
        <mention_text>Farmers</mention_text>
        <nom_head source="news_20130412.0007" offset="54" length="7">Farmers</nom_head>
      </entity_mention>
      <entity_mention id="m-4" noun_type="NOM" source="news_20130412.0007" offset="162" length="7">
        <mention_text>Farmers</mention_text>
        <nom_head source="news_20130412.0007" offset="162" length="7">Farmers</nom_head>
      </entity_mention>
      <entity_mention id="m-13" noun_type="NOM" source="news_20130412.0007" offset="375" length="14">
        <mention_text>the
protesters</mention_text>
        <nom_head source="news_20130412.0007" offset="379" length="10">protesters</nom_head>
      </entity_mention>
      <entity_mention id="m-14" noun_type="PRO" source="news_20130412.0007" offset="394" length="5">
        <mention_text>their</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-2" noun_type="NOM" source="news_20130412.0007" offset="70" length="10">
        <mention_text>government</mention_text>
        <nom_head source="news_20130412.0007" offset="70" length="10">government</nom_head>
      </entity_mention>
      <entity_mention id="m-5" noun_type="NOM" source="news_20130412.0007" offset="190" length="14">
        <mention_text>the government</mention_text>
        <nom_head source="news_20130412.0007" offset="194" length="10">government</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="news_20130412.0007" offset="120" length="8">
        <mention_text>TARNWICK</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NOM" source="news_20130412.0007" offset="246" length="11">
        <mention_text>the capital</mention_text>
        <nom_head source="news_20130412.0007" offset="250" length="7">capital</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="news_20130412.0007" offset="268" length="15">
        <mention_text>Petra Lindqvist</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="PRO" source="news_20130412.0007" offset="363" length="3">
        <mention_text>She</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="ORG" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="news_20130412.0007" offset="298" length="18">
        <mention_text>the Growers' Union</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="news_20130412.0007" offset="326" length="26">
        <mention_text>Finance Minister Oren Dask</mention_text>
      </entity_mention>
      <entity_mention id="m-15" noun_type="NAM" source="news_20130412.0007" offset="418" length="4">
        <mention_text>Dask</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="PRO" source="news_20130412.0007" offset="453" length="2">
        <mention_text>He</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="NOM" source="news_20130412.0007" offset="549" length="12">
        <mention_text>the minister</mention_text>
        <nom_head source="news_20130412.0007" offset="553" length="8">minister</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="news_20130412.0007" offset="464" length="19">
        <mention_text>the police
officers</mention_text>
        <nom_head source="news_20130412.0007" offset="475" length="8">officers</nom_head>
      </entity_mention>
      <entity_mention id="m-19" noun_type="PRO" source="news_20130412.0007" offset="488" length="5">
        <mention_text>their</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="news_20130412.0007" offset="514" length="12">
        <mention_text>Clean Rivers</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="news_20130412.0007" offset="563" length="13">
        <mention_text>The two sides</mention_text>
        <nom_head source="news_20130412.0007" offset="571" length="5">sides</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-9" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-8" role="entity">Petra Lindqvist</rel_arg1>
        <rel_arg2 entity_id="ent-5" entity_mention_id="m-10" role="entity">the Growers' Union</rel_arg2>
        <trigger source="news_20130412.0007" offset="285" length="9">president</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-6" type="conflict" subtype="demonstrate" realis="actual">
        <trigger source="news_20130412.0007" offset="230" length="7">marched</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-16" type="conflict" subtype="demonstrate" realis="actual">
        <trigger source="news_20130412.0007" offset="434" length="8">blockade</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-23" type="contact" subtype="meet" realis="other">
        <trigger source="news_20130412.0007" offset="582" length="4">meet</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
