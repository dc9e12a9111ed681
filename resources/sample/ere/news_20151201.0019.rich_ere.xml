<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="news_20151201.0019" doc_id="news_20151201.0019" source_type="newswire">
  <entities>
    <entity id="ent-1" type="LOC" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="news_20151201.0019" offset="101" length="11">
        <mention_text>Wend Valley</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="news_20151201.0019" offset="133" length="12">
        <mention_text>Tomás Ferrer</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="news_20151201.0019" offset="162" length="9">
        <mention_text>Villagers</mention_text>
        <nom_head source="news_20151201.0019" offset="162" length="9">Villagers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="ORG" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="news_20151201.0019" offset="180" length="15">
        <mention_text>the Coast Guard</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="GPE" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="news_20151201.0019" offset="243" length="10">
        <mention_text>Lower Wend</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="news_20151201.0019" offset="255" length="12">
        <mention_text>Three people</mention_text>
        <nom_head source="news_20151201.0019" offset="261" length="6">people</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="news_20151201.0019" offset="283" length="16">
        <mention_text>Mayor Ingrid Sol</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="PRO" source="news_20151201.0019" offset="358" length="3">
        <mention_text>She</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-10" noun_type="NAM" source="news_20151201.0019" offset="307" length="17">
        <mention_text>the Rivers Agency</mention_text>
      </entity_mention>
      <entity_mention id="m-15" noun_type="NOM" source="news_20151201.0019" offset="437" length="10">
        <mention_text>The agency</mention_text>
        <nom_head source="news_20151201.0019" offset="441" length="6">agency</nom_head>
      </entity_mention>
      <entity_mention id="m-16" noun_type="PRO" source="news_20151201.0019" offset="457" length="3">
        <mention_text>its</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NOM" source="news_20151201.0019" offset="551" length="16">
        <mention_text>The inept agency</mention_text>
        <nom_head source="news_20151201.0019" offset="561" length="6">agency</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="news_20151201.0019" offset="372" length="11">
        <mention_text>the looters</mention_text>
        <nom_head source="news_20151201.0019" offset="376" length="7">looters</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="ORG" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="news_20151201.0019" offset="423" length="11">
        <mention_text>Harbour Aid</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="news_20151201.0019" offset="461" length="9">
        <mention_text>engineers</mention_text>
        <nom_head source="news_20151201.0019" offset="461" length="9">engineers</nom_head>
      </entity_mention>
      <entity_mention id="m-18" noun_type="PRO" source="news_20151201.0019" offset="480" length="4">
        <mention_text>them</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-12" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="news_20151201.0019" offset="504" length="18">
        <mention_text>Two hundred people</mention_text>
        <nom_head source="news_20151201.0019" offset="516" length="6">people</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-13" type="FAC" specificity="specific">
      <entity_mention id="m-21" noun_type="NOM" source="news_20151201.0019" offset="538" length="10">
        <mention_text>the school</mention_text>
        <nom_head source="news_20151201.0019" offset="542" length="6">school</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-20" realis="true">
        <rel_arg1 entity_id="ent-12" entity_mention_id="m-19" role="entity">Two hundred people</rel_arg1>
        <rel_arg2 entity_id="ent-13" entity_mention_id="m-21" role="entity">the school</rel_arg2>
        <trigger source="news_20151201.0019" offset="527" length="7">staying</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-5" type="movement" subtype="transportperson" realis="actual">
        <trigger source="news_20151201.0019" offset="229" length="10">evacuation</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-8" type="life" subtype="injure" realis="actual">
        <trigger source="news_20151201.0019" offset="273" length="7">injured</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-13" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="news_20151201.0019" offset="399" length="4">gift</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
