<DOC id="news_20151201.0019">
<DATE_TIME>2015-12-01T00:00:00</DATE_TIME>
<HEADLINE>
Floods recede in Wend Valley
</HEADLINE>
<AUTHOR>Tomás Ferrer</AUTHOR>
<TEXT>
Villagers thanked the Coast Guard on Tuesday and praised the swift evacuation of Lower Wend. Three people were injured.

Mayor Ingrid Sol blamed the Rivers Agency for the failure of the defences. She condemned the looters and welcomed a gift of $2 million from Harbour Aid.

The agency defended its engineers, calling them skilled and brave. Two hundred people are staying at the school.

The inept agency had ignored three warnings.
</TEXT>
</DOC>
