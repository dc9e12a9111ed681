<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="forum_landlord" doc_id="forum_landlord" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="forum_landlord" offset="14" length="8">
        <mention_text>tenant42</mention_text>
      </entity_mention>
      <entity_mention id="m-2" noun_type="PRO" source="forum_landlord" offset="64" length="2">
        <mention_text>My</mention_text>
      </entity_mention>
      <entity_mention id="m-13" noun_type="NAM" source="forum_landlord" offset="375" length="8">
        <mention_text>tenant42</mention_text>
      </entity_mention>
      <entity_mention id="m-15" noun_type="PRO" source="forum_landlord" offset="465" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="PRO" source="forum_landlord" offset="488" length="2">
        <mention_text>My</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NOM" source="forum_landlord" offset="67" length="8">
        <mention_text>landlord</mention_text>
        <nom_head source="forum_landlord" offset="67" length="8">landlord</nom_head>
      </entity_mention>
      <entity_mention id="m-4" noun_type="PRO" source="forum_landlord" offset="94" length="2">
        <mention_text>He</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="ORG" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="forum_landlord" offset="102" length="15">
        <mention_text>Pellam Lettings</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="forum_landlord" offset="257" length="6">
        <mention_text>Pellam</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="PRO" source="forum_landlord" offset="265" length="4">
        <mention_text>they</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="FAC" specificity="specific">
      <entity_mention id="m-7" noun_type="NOM" source="forum_landlord" offset="137" length="8">
        <mention_text>the flat</mention_text>
        <nom_head source="forum_landlord" offset="141" length="4">flat</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="forum_landlord" offset="203" length="6">
        <mention_text>birdie</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="PRO" source="forum_landlord" offset="294" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-14" noun_type="NAM" source="forum_landlord" offset="433" length="6">
        <mention_text>birdie</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="ORG" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="forum_landlord" offset="306" length="18">
        <mention_text>the Tenants' Union</mention_text>
      </entity_mention>
      <entity_mention id="m-17" noun_type="PRO" source="forum_landlord" offset="474" length="4">
        <mention_text>them</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="forum_landlord" offset="491" length="9">
        <mention_text>neighbour</mention_text>
        <nom_head source="forum_landlord" offset="491" length="9">neighbour</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="forum_landlord" offset="553" length="6">
        <mention_text>j.osei</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="PRO" source="forum_landlord" offset="601" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="forum_landlord" offset="621" length="11">
        <mention_text>the tenants</mention_text>
        <nom_head source="forum_landlord" offset="625" length="7">tenants</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-24" noun_type="NOM" source="forum_landlord" offset="649" length="9">
        <mention_text>The judge</mention_text>
        <nom_head source="forum_landlord" offset="653" length="5">judge</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="ownership">
      <relation_mention id="relm-5" realis="true">
        <rel_arg1 entity_id="ent-2" entity_mention_id="m-4" role="entity">He</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-6" role="entity">Pellam Lettings</rel_arg2>
        <trigger source="forum_landlord" offset="97" length="4">owns</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-16" type="contact" subtype="correspondence" realis="actual">
        <trigger source="forum_landlord" offset="467" length="6">phoned</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-23" type="justice" subtype="sue" realis="actual">
        <trigger source="forum_landlord" offset="633" length="4">sued</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-25" type="justice" subtype="fine" realis="actual">
        <trigger source="forum_landlord" offset="685" length="4">fine</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
