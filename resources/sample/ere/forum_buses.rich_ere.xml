<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="forum_buses" doc_id="forum_buses" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="forum_buses" offset="14" length="7">
        <mention_text>marta_k</mention_text>
      </entity_mention>
      <entity_mention id="m-3" noun_type="PRO" source="forum_buses" offset="106" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="forum_buses" offset="287" length="7">
        <mention_text>marta_k</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="PRO" source="forum_buses" offset="340" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="NAM" source="forum_buses" offset="683" length="7">
        <mention_text>marta_k</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="PRO" source="forum_buses" offset="776" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="forum_buses" offset="63" length="17">
        <mention_text>Brightway Transit</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="NAM" source="forum_buses" offset="297" length="17">
        <mention_text>Brightway Transit</mention_text>
      </entity_mention>
      <entity_mention id="m-26" noun_type="NAM" source="forum_buses" offset="809" length="9">
        <mention_text>Brightway</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="forum_buses" offset="124" length="10">
        <mention_text>The driver</mention_text>
        <nom_head source="forum_buses" offset="128" length="6">driver</nom_head>
      </entity_mention>
      <entity_mention id="m-5" noun_type="PRO" source="forum_buses" offset="170" length="3">
        <mention_text>She</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="GPE" specificity="specific">
      <entity_mention id="m-7" noun_type="NAM" source="forum_buses" offset="183" length="8">
        <mention_text>Eastmere</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="forum_buses" offset="219" length="6">
        <mention_text>oldtom</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="ORG" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="forum_buses" offset="373" length="11">
        <mention_text>the council</mention_text>
        <nom_head source="forum_buses" offset="377" length="7">council</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="FAC" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="forum_buses" offset="421" length="9">
        <mention_text>the depot</mention_text>
        <nom_head source="forum_buses" offset="425" length="5">depot</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="forum_buses" offset="475" length="5">
        <mention_text>Renée</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="PRO" source="forum_buses" offset="522" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="forum_buses" offset="538" length="18">
        <mention_text>Councillor Adeyemi</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="PRO" source="forum_buses" offset="558" length="3">
        <mention_text>She</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NAM" source="forum_buses" offset="740" length="7">
        <mention_text>Adeyemi</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="PRO" source="forum_buses" offset="795" length="3">
        <mention_text>her</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NOM" source="forum_buses" offset="566" length="9">
        <mention_text>residents</mention_text>
        <nom_head source="forum_buses" offset="566" length="9">residents</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="physical" subtype="resident">
      <relation_mention id="relm-6" realis="true">
        <rel_arg1 entity_id="ent-3" entity_mention_id="m-5" role="entity">She</rel_arg1>
        <rel_arg2 entity_id="ent-4" entity_mention_id="m-7" role="entity">Eastmere</rel_arg2>
        <trigger source="forum_buses" offset="174" length="5">lives</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-13" type="transaction" subtype="transferownership" realis="actual">
        <trigger source="forum_buses" offset="413" length="7">Selling</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-19" type="contact" subtype="meet" realis="actual">
        <trigger source="forum_buses" offset="562" length="3">met</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-25" type="personnel" subtype="elect" realis="actual">
        <trigger source="forum_buses" offset="799" length="8">election</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
