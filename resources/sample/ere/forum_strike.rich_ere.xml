<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="forum_strike" doc_id="forum_strike" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="forum_strike" offset="74" length="6">
        <mention_text>Nurses</mention_text>
        <nom_head source="forum_strike" offset="74" length="6">Nurses</nom_head>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NOM" source="forum_strike" offset="208" length="12">
        <mention_text>Those nurses</mention_text>
        <nom_head source="forum_strike" offset="214" length="6">nurses</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="FAC" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="forum_strike" offset="91" length="9">
        <mention_text>St Orla's</mention_text>
      </entity_mention>
      <entity_mention id="m-14" noun_type="NAM" source="forum_strike" offset="395" length="9">
        <mention_text>St Orla's</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="NOM" source="forum_strike" offset="699" length="12">
        <mention_text>the hospital</mention_text>
        <nom_head source="forum_strike" offset="703" length="8">hospital</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="forum_strike" offset="135" length="11">
        <mention_text>night_shift</mention_text>
      </entity_mention>
      <entity_mention id="m-5" noun_type="PRO" source="forum_strike" offset="180" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NAM" source="forum_strike" offset="233" length="17">
        <mention_text>Minister Halloran</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="NAM" source="forum_strike" offset="677" length="8">
        <mention_text>Halloran</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="forum_strike" offset="294" length="3">
        <mention_text>cwm</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="PRO" source="forum_strike" offset="369" length="2">
        <mention_text>My</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NOM" source="forum_strike" offset="372" length="6">
        <mention_text>mother</mention_text>
        <nom_head source="forum_strike" offset="372" length="6">mother</nom_head>
      </entity_mention>
      <entity_mention id="m-15" noun_type="PRO" source="forum_strike" offset="406" length="3">
        <mention_text>Her</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-16" noun_type="NOM" source="forum_strike" offset="410" length="6">
        <mention_text>doctor</mention_text>
        <nom_head source="forum_strike" offset="410" length="6">doctor</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="forum_strike" offset="467" length="7">
        <mention_text>fiona.r</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="ORG" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="forum_strike" offset="596" length="10">
        <mention_text>the police</mention_text>
        <nom_head source="forum_strike" offset="600" length="6">police</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="ORG" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="forum_strike" offset="620" length="11">
        <mention_text>The Courier</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-13" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-12" role="entity">mother</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-14" role="entity">St Orla's</rel_arg2>
        <trigger source="forum_strike" offset="392" length="2">at</trigger>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-22" realis="true">
        <rel_arg1 entity_id="ent-4" entity_mention_id="m-21" role="entity">Halloran</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-23" role="entity">the hospital</rel_arg2>
        <trigger source="forum_strike" offset="689" length="6">charge</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-2" type="conflict" subtype="demonstrate" realis="actual">
        <trigger source="forum_strike" offset="81" length="6">strike</trigger>
      </event_mention>
      <event_mention id="em-6" type="conflict" subtype="demonstrate" realis="actual">
        <trigger source="forum_strike" offset="200" length="6">strike</trigger>
      </event_mention>
      <event_mention id="em-10" type="conflict" subtype="demonstrate" realis="actual">
        <trigger source="forum_strike" offset="335" length="7">walkout</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-18" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="forum_strike" offset="567" length="7">arrests</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
