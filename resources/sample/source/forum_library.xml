<?xml version="1.0" encoding="UTF-8"?>
<doc id="forum_library">
<headline>
Northgate Library reopens
</headline>
<post id="p1" author="bookish" datetime="2015-02-11T09:03:00">
The new library is beautiful. The staff are friendly and patient. I went there on Tuesday with my son.
</post>
<post id="p2" author="grumpy_gus" datetime="2015-02-11T11:10:00">
<quote orig_author="bookish">
The new library is beautiful.
</quote>
It is ugly and cold. Mayor Castellan wasted a fortune, and I do not trust him at all.
</post>
<post id="p3" author="Zoë" datetime="2015-02-11T13:17:00">
The donation from Friends of Northgate was wonderfully generous. The café is overpriced, but I adore the librarian. Castellan has been mayor of Tarnwick since 2012.
</post>
</doc>
