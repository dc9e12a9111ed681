<DOC id="news_20131102.0114" type="story">
<HEADLINE>
Court fines Corvane Chemicals
</HEADLINE>
<DATELINE>
EASTMERE, Nov. 2
</DATELINE>
<TEXT>
<P>
Residents cheered the conviction of Corvane Chemicals on Saturday.
They have long resented the company, whose plant stands near
Eastmere.
</P>
<P>
Judge Miriam Tull rebuked the directors for their negligence. She
commended Ravi Menon, the chemist who reported the leak.
</P>
<P>
Corvane criticized the fine as unfair and will appeal. Menon
said he was grateful to his lawyers and angry about his
dismissal.
</P>
</TEXT>
</DOC>
