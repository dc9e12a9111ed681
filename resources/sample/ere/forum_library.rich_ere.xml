<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="forum_library" doc_id="forum_library" source_type="multi_post">
  <entities>
    <entity id="ent-1" type="FAC" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="forum_library" offset="75" length="17">
        <mention_text>Northgate Library</mention_text>
      </entity_mention>
      <entity_mention id="m-3" noun_type="NOM" source="forum_library" offset="176" length="15">
        <mention_text>The new library</mention_text>
        <nom_head source="forum_library" offset="184" length="7">library</nom_head>
      </entity_mention>
      <entity_mention id="m-10" noun_type="PRO" source="forum_library" offset="422" length="2">
        <mention_text>It</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="PER" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="forum_library" offset="135" length="7">
        <mention_text>bookish</mention_text>
      </entity_mention>
      <entity_mention id="m-5" noun_type="PRO" source="forum_library" offset="242" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="PRO" source="forum_library" offset="271" length="2">
        <mention_text>my</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="forum_library" offset="206" length="9">
        <mention_text>The staff</mention_text>
        <nom_head source="forum_library" offset="210" length="5">staff</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="forum_library" offset="274" length="3">
        <mention_text>son</mention_text>
        <nom_head source="forum_library" offset="274" length="3">son</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NAM" source="forum_library" offset="309" length="10">
        <mention_text>grumpy_gus</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="PRO" source="forum_library" offset="481" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NAM" source="forum_library" offset="443" length="15">
        <mention_text>Mayor Castellan</mention_text>
      </entity_mention>
      <entity_mention id="m-13" noun_type="PRO" source="forum_library" offset="496" length="3">
        <mention_text>him</mention_text>
      </entity_mention>
      <entity_mention id="m-20" noun_type="NAM" source="forum_library" offset="691" length="9">
        <mention_text>Castellan</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="forum_library" offset="538" length="3">
        <mention_text>Zoë</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="PRO" source="forum_library" offset="668" length="1">
        <mention_text>I</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-16" noun_type="NAM" source="forum_library" offset="593" length="20">
        <mention_text>Friends of Northgate</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="FAC" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="forum_library" offset="640" length="8">
        <mention_text>The café</mention_text>
        <nom_head source="forum_library" offset="644" length="4">café</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-19" noun_type="NOM" source="forum_library" offset="676" length="13">
        <mention_text>the librarian</mention_text>
        <nom_head source="forum_library" offset="680" length="9">librarian</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="GPE" specificity="specific">
      <entity_mention id="m-22" noun_type="NAM" source="forum_library" offset="719" length="8">
        <mention_text>Tarnwick</mention_text>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="leadership">
      <relation_mention id="relm-21" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-20" role="entity">Castellan</rel_arg1>
        <rel_arg2 entity_id="ent-11" entity_mention_id="m-22" role="entity">Tarnwick</rel_arg2>
        <trigger source="forum_library" offset="710" length="5">mayor</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-6" type="movement" subtype="transportperson" realis="actual">
        <trigger source="forum_library" offset="244" length="4">went</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-15" type="transaction" subtype="transfermoney" realis="actual">
        <trigger source="forum_library" offset="579" length="8">donation</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
