<DOC id="news_20150309.0002">
<DATE_TIME>2015-03-09T00:00:00</DATE_TIME>
<HEADLINE>
Ferreira wins in Calder
</HEADLINE>
<AUTHOR>Nadia Brook</AUTHOR>
<TEXT>
Voters in Calder elected Lucia Ferreira on Sunday. Her supporters celebrated the victory until dawn.

Ferreira praised her volunteers and attacked Governor Hale as corrupt. Hale, a member of the Heritage Party, complained bitterly about the electoral commission.

Ballot Watch endorsed the commission but deplored the arrest of two reporters.

The talented Ferreira takes office in May. The hapless Hale will not be missed.
</TEXT>
</DOC>
