<DOC id="news_20130412.0007" type="story">
<HEADLINE>
Farmers condemn government over water levy
</HEADLINE>
<DATELINE>
TARNWICK, April 12
</DATELINE>
<TEXT>
<P>
Farmers on Friday condemned the government for a levy on
water, and marched through the capital.
</P>
<P>
Petra Lindqvist, president of the Growers' Union, accused
Finance Minister Oren Dask of lying. She praised the
protesters for their courage.
</P>
<P>
Dask called the blockade reckless. He thanked the police
officers for their restraint.
</P>
<P>
Clean Rivers, a charity, applauded the minister. The two sides will
meet on Monday.
</P>
</TEXT>
</DOC>
