<?xml version='1.0' encoding='UTF-8'?>
<deft_ere kit_id="news_20131102.0114" doc_id="news_20131102.0114" source_type="newswire">
  <entities>
    <entity id="ent-1" type="ORG" specificity="specific">
      <entity_mention id="m-1" noun_type="NOM" source="news_20131102.0114" offset="54" length="5">
        <mention_text>Court</mention_text>
        <nom_head source="news_20131102.0114" offset="54" length="5">Court</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-2" type="ORG" specificity="specific">
      <entity_mention id="m-3" noun_type="NAM" source="news_20131102.0114" offset="66" length="17">
        <mention_text>Corvane Chemicals</mention_text>
      </entity_mention>
      <entity_mention id="m-7" noun_type="NAM" source="news_20131102.0114" offset="183" length="17">
        <mention_text>Corvane Chemicals</mention_text>
      </entity_mention>
      <entity_mention id="m-9" noun_type="NOM" source="news_20131102.0114" offset="238" length="11">
        <mention_text>the company</mention_text>
        <nom_head source="news_20131102.0114" offset="242" length="7">company</nom_head>
      </entity_mention>
      <entity_mention id="m-19" noun_type="NAM" source="news_20131102.0114" offset="426" length="7">
        <mention_text>Corvane</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-3" type="GPE" specificity="specific">
      <entity_mention id="m-4" noun_type="NAM" source="news_20131102.0114" offset="107" length="8">
        <mention_text>EASTMERE</mention_text>
      </entity_mention>
      <entity_mention id="m-12" noun_type="NAM" source="news_20131102.0114" offset="275" length="8">
        <mention_text>Eastmere</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-4" type="PER" specificity="specific">
      <entity_mention id="m-5" noun_type="NOM" source="news_20131102.0114" offset="147" length="9">
        <mention_text>Residents</mention_text>
        <nom_head source="news_20131102.0114" offset="147" length="9">Residents</nom_head>
      </entity_mention>
      <entity_mention id="m-8" noun_type="PRO" source="news_20131102.0114" offset="214" length="4">
        <mention_text>They</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-5" type="FAC" specificity="specific">
      <entity_mention id="m-10" noun_type="NOM" source="news_20131102.0114" offset="257" length="5">
        <mention_text>plant</mention_text>
        <nom_head source="news_20131102.0114" offset="257" length="5">plant</nom_head>
      </entity_mention>
    </entity>
    <entity id="ent-6" type="PER" specificity="specific">
      <entity_mention id="m-13" noun_type="NAM" source="news_20131102.0114" offset="294" length="17">
        <mention_text>Judge Miriam Tull</mention_text>
      </entity_mention>
      <entity_mention id="m-16" noun_type="PRO" source="news_20131102.0114" offset="356" length="3">
        <mention_text>She</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-7" type="PER" specificity="specific">
      <entity_mention id="m-14" noun_type="NOM" source="news_20131102.0114" offset="320" length="13">
        <mention_text>the directors</mention_text>
        <nom_head source="news_20131102.0114" offset="324" length="9">directors</nom_head>
      </entity_mention>
      <entity_mention id="m-15" noun_type="PRO" source="news_20131102.0114" offset="338" length="5">
        <mention_text>their</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-8" type="PER" specificity="specific">
      <entity_mention id="m-17" noun_type="NAM" source="news_20131102.0114" offset="370" length="10">
        <mention_text>Ravi Menon</mention_text>
      </entity_mention>
      <entity_mention id="m-18" noun_type="NOM" source="news_20131102.0114" offset="382" length="11">
        <mention_text>the chemist</mention_text>
        <nom_head source="news_20131102.0114" offset="386" length="7">chemist</nom_head>
      </entity_mention>
      <entity_mention id="m-22" noun_type="NAM" source="news_20131102.0114" offset="481" length="5">
        <mention_text>Menon</mention_text>
      </entity_mention>
      <entity_mention id="m-23" noun_type="PRO" source="news_20131102.0114" offset="492" length="2">
        <mention_text>he</mention_text>
      </entity_mention>
      <entity_mention id="m-24" noun_type="PRO" source="news_20131102.0114" offset="511" length="3">
        <mention_text>his</mention_text>
      </entity_mention>
      <entity_mention id="m-26" noun_type="PRO" source="news_20131102.0114" offset="539" length="3">
        <mention_text>his</mention_text>
      </entity_mention>
    </entity>
    <entity id="ent-9" type="PER" specificity="specific">
      <entity_mention id="m-25" noun_type="NOM" source="news_20131102.0114" offset="515" length="7">
        <mention_text>lawyers</mention_text>
        <nom_head source="news_20131102.0114" offset="515" length="7">lawyers</nom_head>
      </entity_mention>
    </entity>
  </entities>
  <fillers/>
  <relations>
    <relation id="r-1" type="physical" subtype="locatednear">
      <relation_mention id="relm-11" realis="true">
        <rel_arg1 entity_id="ent-5" entity_mention_id="m-10" role="entity">plant</rel_arg1>
        <rel_arg2 entity_id="ent-3" entity_mention_id="m-12" role="entity">Eastmere</rel_arg2>
        <trigger source="news_20131102.0114" offset="270" length="4">near</trigger>
      </relation_mention>
    </relation>
  </relations>
  <hoppers>
    <hopper id="h-1">
      <event_mention id="em-2" type="justice" subtype="fine" realis="actual">
        <trigger source="news_20131102.0114" offset="60" length="5">fines</trigger>
      </event_mention>
      <event_mention id="em-20" type="justice" subtype="fine" realis="actual">
        <trigger source="news_20131102.0114" offset="449" length="4">fine</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-2">
      <event_mention id="em-6" type="justice" subtype="convict" realis="actual">
        <trigger source="news_20131102.0114" offset="169" length="10">conviction</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-3">
      <event_mention id="em-21" type="justice" subtype="appeal" realis="other">
        <trigger source="news_20131102.0114" offset="473" length="6">appeal</trigger>
      </event_mention>
    </hopper>
    <hopper id="h-4">
      <event_mention id="em-27" type="personnel" subtype="endposition" realis="actual">
        <trigger source="news_20131102.0114" offset="543" length="9">dismissal</trigger>
      </event_mention>
    </hopper>
  </hoppers>
</deft_ere>
