<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="forum_phones" doc_id="forum_phones" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="ORG" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="forum_phones" offset="74" length="6">
        <mention_text>Voxtel</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="NAM" source="forum_phones" offset="331" length="6">
        <mention_text>Voxtel</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="PRO" source="forum_phones" offset="343" length="5">
        <mention_text>their</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="forum_phones" offset="84" length="4">
        <mention_text>Lumo</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="forum_phones" offset="296" length="4">
        <mention_text>Lumo</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="NAM" source="forum_phones" offset="542" length="4">
        <mention_text>Lumo</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="forum_phones" offset="124" length="6">
        <mention_text>newbie</mention_text>
      </entity_mention>
      <entity_mention id="m-4" noun_type="PRO" source="forum_phones" offset="164" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="NAM" source="forum_phones" offset="671" length="6">
        <mention_text>newbie</mention_text>
      </entity_mention>
      <entity_mention id="m-25" noun_type="PRO" source="forum_phones" offset="733" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="GPE" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="forum_phones" offset="179" length="8">
        <mention_text>Eastmere</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-7" noun_type="PRO" source="forum_phones" offset="217" length="3">
        <mention_text>you</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="forum_phones" offset="256" length="6">
        <mention_text>sparks</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="PRO" source="forum_phones" offset="324" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="NAM" source="forum_phones" offset="725" length="6">
        <mention_text>sparks</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="forum_phones" offset="349" length="9">
        <mention_text>engineers</mention_text>
        <nom_head source="forum_phones" offset="349" length="9">engineers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="forum_phones" offset="406" length="7">
        <mention_text>a_patel</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="PRO" source="forum_phones" offset="555" length="2">
        <mention_text>me</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="PRO" source="forum_phones" offset="637" length="2">
        <mention_text>me</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="forum_phones" offset="565" length="9">
        <mention_text>The woman</mention_text>
        <nom_head source="forum_phones" offset="569" length="5">woman</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="FAC" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="forum_phones" offset="578" length="15">
        <mention_text>the Voxtel shop</mention_text>
        <nom_head source="forum_phones" offset="589" length="4">shop</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-27" noun_type="NOM" source="forum_phones" offset="745" length="14">
        <mention_text>both companies</mention_text>
        <nom_head source="forum_phones" offset="750" length="9">companies</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-20" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-18" role="entity">The woman</rel_arg1>
        <rel_arg2 entity_id="ent-10" entity_mention_id="m-19" role="entity">the Voxtel shop</rel_arg2>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-5" type="movement" subtype="transportperson" realis="other">
        <trigger source="forum_phones" offset="169" length="6">moving</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-15" type="business" subtype="mergeorg" realis="actual">
        <trigger source="forum_phones" offset="534" length="6">merger</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-21" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="forum_phones" offset="620" length="6">refund</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-26" type="contact" subtype="correspondence" realis="other">
        <trigger source="forum_phones" offset="740" length="4">call</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
