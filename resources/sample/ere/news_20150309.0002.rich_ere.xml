<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="news_20150309.0002" doc_id="news_20150309.0002" source_type="newswire">
  <entities>
    <entity id="ent-1" type="PER" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="news_20150309.0002" offset="84" length="8">
        <mention_text>Ferreira</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NAM" source="news_20150309.0002" offset="181" length="14">
        <mention_text>Lucia Ferreira</mention_text>
      </entity_mention>
      <entity_mention id="m-8" noun_type="PRO" source="news_20150309.0002" offset="207" length="3">
        <mention_text>Her</mention_text>
      </entity_mention>
      <entity_mention id="m-11" noun_type="NAM" source="news_20150309.0002" offset="258" length="8">
        <mention_text>Ferreira</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="PRO" source="news_20150309.0002" offset="275" length="3">
        <mention_text>her</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="NAM" source="news_20150309.0002" offset="500" length="21">
        <mention_text>The talented Ferreira</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="GPE" specificity="specific">
      <entity_mention id="m-2" noun_type="NAM" source="news_20150309.0002" offset="101" length="6">
        <mention_text>Calder</mention_text>
      </entity_mention>
      <entity_mention id="m-5" noun_type="NAM" source="news_20150309.0002" offset="166" length="6">
        <mention_text>Calder</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="news_20150309.0002" offset="128" length="11">
        <mention_text>Nadia Brook</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="news_20150309.0002" offset="156" length="6">
        <mention_text>Voters</mention_text>
        <nom_head source="news_20150309.0002" offset="156" length="6">Voters</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-9" noun_type="NOM" source="news_20150309.0002" offset="211" length="10">
        <mention_text>supporters</mention_text>
        <nom_head source="news_20150309.0002" offset="211" length="10">supporters</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="news_20150309.0002" offset="279" length="10">
        <mention_text>volunteers</mention_text>
        <nom_head source="news_20150309.0002" offset="279" length="10">volunteers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NAM" source="news_20150309.0002" offset="303" length="13">
        <mention_text>Governor Hale</mention_text>
      </entity_mention>
      <entity_mention id="m-15" noun_type="NAM" source="news_20150309.0002" offset="329" length="4">
        <mention_text>Hale</mention_text>
      </entity_mention>
      <entity_mention id="m-25" noun_type="NAM" source="news_20150309.0002" offset="543" length="16">
        <mention_text>The hapless Hale</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="news_20150309.0002" offset="347" length="18">
        <mention_text>the Heritage Party</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="ORG" specificity="specific">
      <entity_mention id="m-18" noun_type="NOM" source="news_20150309.0002" offset="393" length="24">
        <mention_text>the electoral commission</mention_text>
        <nom_head source="news_20150309.0002" offset="407" length="10">commission</nom_head>
      </entity_mention>
      <entity_mention id="m-20" noun_type="NOM" source="news_20150309.0002" offset="442" length="14">
        <mention_text>the commission</mention_text>
        <nom_head source="news_20150309.0002" offset="446" length="10">commission</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="ORG" specificity="specific">
      <entity_mention id="m-19" noun_type="NAM" source="news_20150309.0002" offset="420" length="12">
        <mention_text>Ballot Watch</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-11" type="PER" specificity="specific">
      <entity_mention id="m-22" noun_type="NOM" source="news_20150309.0002" offset="484" length="13">
        <mention_text>two reporters</mention_text>
        <nom_head source="news_20150309.0002" offset="488" length="9">reporters</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-16" realis="true">
        <rel_arg1 entity_id="ent-7" entity_mention_id="m-15" role="entity">Hale</rel_arg1>
        <rel_arg2 entity_id="ent-8" entity_mention_id="m-17" role="entity">the Heritage Party</rel_arg2>
        <trigger source="news_20150309.0002" offset="337" length="6">member</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-6" type="personnel" subtype="elect" realis="actual">
        <trigger source="news_20150309.0002" offset="173" length="7">elected</trigger>
      </event_mention>
      <event_mention id="em-10" type="personnel" subtype="elect" realis="actual">
        <trigger source="news_20150309.0002" offset="237" length="7">victory</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-21" type="justice" subtype="arrestjail" realis="actual">
        <trigger source="news_20150309.0002" offset="474" length="6">arrest</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-24" type="personnel" subtype="startposition" realis="other">
        <trigger source="news_20150309.0002" offset="522" length="12">takes office</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
