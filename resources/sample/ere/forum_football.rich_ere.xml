<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="forum_football" doc_id="forum_football" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="forum_football" offset="14" length="8">
        <mention_text>keeper88</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NAM" source="forum_football" offset="256" length="8">
        <mention_text>keeper88</mention_text>
      </entity_mention>
      <entity_mention id="m-14" noun_type="NAM" source="forum_football" offset="493" length="8">
        <mention_text>keeper88</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NAM" source="forum_football" offset="707" length="8">
        <mention_text>keeper88</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="forum_football" offset="72" length="10">
        <mention_text>Ivo Brandt</mention_text>
      </entity_mention>
      <entity_mention id="m-4" noun_type="PRO" source="forum_football" offset="108" length="2">
        <mention_text>He</mention_text>
      </entity_mention>
      <entity_mention id="m-8" noun_type="PRO" source="forum_football" offset="267" length="2">
        <mention_text>He</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="forum_football" offset="309" length="6">
        <mention_text>Brandt</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="ORG" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="forum_football" offset="138" length="9">
        <mention_text>the board</mention_text>
        <nom_head source="forum_football" offset="142" length="5">board</nom_head>
      </entity_mention>
      <entity_mention id="m-15" noun_type="NOM" source="forum_football" offset="504" length="9">
        <mention_text>the board</mention_text>
        <nom_head source="forum_football" offset="508" length="5">board</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-6" noun_type="NAM" source="forum_football" offset="189" length="5">
        <mention_text>lin_w</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="PRO" source="forum_football" offset="341" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-13" noun_type="NAM" source="forum_football" offset="465" length="5">
        <mention_text>lin_w</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="PRO" source="forum_football" offset="541" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="forum_football" offset="348" length="15">
        <mention_text>the new manager</mention_text>
        <nom_head source="forum_football" offset="356" length="7">manager</nom_head>
      </entity_mention>
      <entity_mention id="m-17" noun_type="NOM" source="forum_football" offset="548" length="15">
        <mention_text>the new manager</mention_text>
        <nom_head source="forum_football" offset="556" length="7">manager</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-12" noun_type="NAM" source="forum_football" offset="395" length="8">
        <mention_text>dave1970</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="ORG" specificity="specific">
      <entity_mention id="m-18" noun_type="NAM" source="forum_football" offset="582" length="13">
        <mention_text>Harlow Rovers</mention_text>
      </entity_mention>
      <entity_mention id="m-26" noun_type="NOM" source="forum_football" offset="827" length="8">
        <mention_text>the club</mention_text>
        <nom_head source="forum_football" offset="831" length="4">club</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="FAC" specificity="specific">
      <entity_mention id="m-20" noun_type="NAM" source="forum_football" offset="606" length="11">
        <mention_text>Quarry Park</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="NOM" source="forum_football" offset="631" length="12">
        <mention_text>That stadium</mention_text>
        <nom_head source="forum_football" offset="636" length="7">stadium</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-23" noun_type="NAM" source="forum_football" offset="766" length="10">
        <mention_text>Sana Okoro</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="PRO" source="forum_football" offset="809" length="3">
        <mention_text>her</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-25" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-24" role="entity">her</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-26" role="entity">the club</rel_arg2>
        <trigger source="forum_football" offset="816" length="7">captain</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-2" type="personnel" subtype="endposition" realis="actual">
        <trigger source="forum_football" offset="64" length="7">Sacking</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-19" type="movement" subtype="transportperson" realis="other">
        <trigger source="forum_football" offset="596" length="6">travel</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
