<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="news_20150717.0045" doc_id="news_20150717.0045" source_type="newswire">
  <entities>
    <entity id="ent-1" type="ORG" specificity="specific">
      <entity_mention id="m-1" noun_type="NAM" source="news_20150717.0045" offset="84" length="11">
        <mention_text>Alder Steel</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NAM" source="news_20150717.0045" offset="196" length="11">
        <mention_text>Alder Steel</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NAM" source="news_20150717.0045" offset="235" length="5">
        <mention_text>Alder</mention_text>
      </entity_mention>
      <entity_mention id="m-10" noun_type="PRO" source="news_20150717.0045" offset="245" length="3">
        <mention_text>its</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="news_20150717.0045" offset="103" length="12">
        <mention_text>Marrow Works</mention_text>
      </entity_mention>
      <entity_mention id="m-6" noun_type="NAM" source="news_20150717.0045" offset="180" length="12">
        <mention_text>Marrow Works</mention_text>
      </entity_mention>
      <entity_mention id="m-21" noun_type="NAM" source="news_20150717.0045" offset="427" length="6">
        <mention_text>Marrow</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="PER" specificity="specific">
      <entity_mention id="m-4" noun_type="NOM" source="news_20150717.0045" offset="145" length="9">
        <mention_text>Investors</mention_text>
        <nom_head source="news_20150717.0045" offset="145" length="9">Investors</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-8" noun_type="NOM" source="news_20150717.0045" offset="219" length="8">
        <mention_text>Analysts</mention_text>
        <nom_head source="news_20150717.0045" offset="219" length="8">Analysts</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="PER" specificity="specific">
      <entity_mention id="m-11" noun_type="NOM" source="news_20150717.0045" offset="265" length="7">
        <mention_text>Workers</mention_text>
        <nom_head source="news_20150717.0045" offset="265" length="7">Workers</nom_head>
      </entity_mention>
      <entity_mention id="m-16" noun_type="PRO" source="news_20150717.0045" offset="322" length="5">
        <mention_text>Their</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="NOM" source="news_20150717.0045" offset="473" length="11">
        <mention_text>the workers</mention_text>
        <nom_head source="news_20150717.0045" offset="477" length="7">workers</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="FAC" specificity="specific">
      <entity_mention id="m-13" noun_type="NOM" source="news_20150717.0045" offset="301" length="8">
        <mention_text>the mill</mention_text>
        <nom_head source="news_20150717.0045" offset="305" length="4">mill</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="GPE" specificity="specific">
      <entity_mention id="m-15" noun_type="NAM" source="news_20150717.0045" offset="313" length="7">
        <mention_text>Dunmoor</mention_text>
      </entity_mention>
      <entity_mention id="m-29" noun_type="NAM" source="news_20150717.0045" offset="539" length="7">
        <mention_text>Dunmoor</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="ORG" specificity="specific">
      <entity_mention id="m-17" noun_type="NOM" source="news_20150717.0045" offset="328" length="5">
        <mention_text>union</mention_text>
        <nom_head source="news_20150717.0045" offset="328" length="5">union</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-18" noun_type="NAM" source="news_20150717.0045" offset="344" length="27">
        <mention_text>Chief Executive Paul Strand</mention_text>
      </entity_mention>
      <entity_mention id="m-19" noun_type="PRO" source="news_20150717.0045" offset="402" length="3">
        <mention_text>his</mention_text>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NAM" source="news_20150717.0045" offset="436" length="6">
        <mention_text>Strand</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="PRO" source="news_20150717.0045" offset="448" length="2">
        <mention_text>he</mention_text>
      </entity_mention>
      <entity_mention id="m-25" noun_type="PRO" source="news_20150717.0045" offset="486" length="2">
        <mention_text>He</mention_text>
      </entity_mention>
      <entity_mention id="m-26" noun_type="PRO" source="news_20150717.0045" offset="499" length="3">
        <mention_text>his</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-10" type="PER" specificity="specific">
      <entity_mention id="m-27" noun_type="NOM" source="news_20150717.0045" offset="503" length="7">
        <mention_text>critics</mention_text>
        <nom_head source="news_20150717.0045" offset="503" length="7">critics</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-14" realis="true">
        <rel_arg1 entity_id="ent-6" entity_mention_id="m-13" role="entity">the mill</rel_arg1>
        <rel_arg2 entity_id="ent-7" entity_mention_id="m-15" role="entity">Dunmoor</rel_arg2>
        <trigger source="news_20150717.0045" offset="310" length="2">in</trigger>
      </relation_mention>
    </relation>
    <relation id="r-2" type="orgaffiliation" subtype="employmentmembership">
      <relation_mention id="relm-20" realis="true">
        <rel_arg1 entity_id="ent-9" entity_mention_id="m-19" role="entity">his</rel_arg1>
        <rel_arg2 entity_id="ent-2" entity_mention_id="m-21" role="entity">Marrow</rel_arg2>
        <trigger source="news_20150717.0045" offset="406" length="4">seat</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-2" type="transaction" subtype="transferownership" realis="other">
        <trigger source="news_20150717.0045" offset="99" length="3">buy</trigger>
      </event_mention>
      <event_mention id="em-5" type="transaction" subtype="transferownership" realis="actual">
        <trigger source="news_20150717.0045" offset="168" length="8">takeover</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-12" type="personnel" subtype="endposition" realis="other">
        <trigger source="news_20150717.0045" offset="282" length="7">layoffs</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-28" type="movement" subtype="transportperson" realis="other">
        <trigger source="news_20150717.0045" offset="533" length="5">visit</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
