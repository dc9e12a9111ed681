<DOC id="news_20130820.0031" type="story">
<HEADLINE>
Veldria and Osmark resume talks
</HEADLINE>
<DATELINE>
PORT SELBY, Aug. 20
</DATELINE>
<TEXT>
<P>
President Amara Voss of Veldria welcomed the talks on Tuesday and
hailed the mediators as wise and fair.
</P>
<P>
She denounced last week's attack on the border, and blamed the
Northern Militia. Four soldiers died there.
</P>
<P>
Envoy Karl Reuss arrived from Osmark by train. He said that he
distrusts Voss but admires Harbour Aid.
</P>
<P>
The ruthless militia has held the valley since May.
</P>
</TEXT>
</DOC>
