<crossword>
<Title v="%22Caf%E9%22"/><Author v="Ann &amp; Bo"/><Date v="200209"/><Width v="3"/><Height v="2"/><AllAnswer v="CAT--O"/>
<across><a1 a="CAT" c="100% caf%C3%A9 pet" n="1" cn="1"/></across>
<down><d1 a="TO" c="Toward" n="3" cn="2"/></down>
</crossword>
