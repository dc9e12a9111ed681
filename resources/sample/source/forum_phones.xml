<?xml version="1.0" encoding="UTF-8"?>
<doc id="forum_phones">
<headline>
Voxtel or Lumo?
</headline>
<post id="p1" author="newbie" datetime="2015-06-24T09:03:00">
I am moving to Eastmere next month. Which network do you use?
</post>
<post id="p2" author="sparks" datetime="2015-06-24T11:10:00">
Lumo is reliable and cheap. I hate Voxtel, and their engineers are incompetent.
</post>
<post id="p3" author="a_patel" datetime="2015-06-24T13:17:00">
<quote orig_author="sparks">
Lumo is reliable and cheap.
</quote>
Not since that awful merger. Lumo cheated me twice. The woman at the Voxtel shop was lovely, and the quick refund impressed me.
</post>
<post id="p4" author="newbie" datetime="2015-06-24T15:24:00">
Great advice, sparks. I will call both companies tomorrow.
</post>
</doc>
