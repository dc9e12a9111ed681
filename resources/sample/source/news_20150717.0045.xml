<DOC id="news_20150717.0045">
<DATE_TIME>2015-07-17T00:00:00</DATE_TIME>
<HEADLINE>
Alder Steel to buy Marrow Works
</HEADLINE>
<AUTHOR/>
<TEXT>
Investors welcomed the takeover of Marrow Works by Alder Steel on Friday. Analysts admire Alder for its strong record.

Workers fear the layoffs planned at the mill in Dunmoor. Their union condemned Chief Executive Paul Strand as heartless, and objected to his seat on the board of Marrow.

Strand said he has great respect for the workers. He dismissed his critics as ignorant, and will visit Dunmoor in August.
</TEXT>
</DOC>
