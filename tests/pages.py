"""What a report's HTML holds."""

import re


def transcript_ids(page):
    return re.findall(r'<details class="conversation" id="([^"]+)"', page)


def dead_links(page):
    return set(re.findall(r' href="#([^"]*)"', page)) - set(re.findall(r' id="([^"]+)"', page))
