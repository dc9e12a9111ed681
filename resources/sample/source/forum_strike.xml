<?xml version="1.0" encoding="UTF-8"?>
<doc id="forum_strike">
<headline>
Nurses strike at St Orla's
</headline>
<post id="p1" author="night_shift" datetime="2015-10-05T09:03:00">
I fully support the strike. Those nurses are heroes. Minister Halloran is a coward.
</post>
<post id="p2" author="cwm" datetime="2015-10-05T11:10:00">
The walkout is selfish and dangerous. My mother is a patient at St Orla's. Her doctor has been fantastic.
</post>
<post id="p3" author="fiona.r" datetime="2015-10-05T13:17:00">
<quote>
The walkout is selfish and dangerous.
</quote>
The arrests were outrageous, and the police were brutal. The Courier deserves praise for honest coverage. Leaving Halloran in charge of the hospital is a disaster.
</post>
</doc>
