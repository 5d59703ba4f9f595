<?xml version="1.0" encoding="utf-8"?>
<Puzzles Version="1.0">
<Puzzle><Type>diagramless</Type><Title>First</Title><Date>2/9/2020</Date><Size><Rows>2</Rows><Cols>3</Cols></Size>
<Grid><Row>C T</Row><Row>.~</Row></Grid>
<Circles><Circle Row="1" Col="1"/></Circles><RebusEntries><Rebus Row="1" Col="3" Short="T">TAT</Rebus></RebusEntries>
<Shades><Shade Row="1" Col="1">gray</Shade><Shade Row="1" Col="2">#FFCC00</Shade></Shades>
<Clues><Clue>In turn</Clue><Clue>And next</Clue></Clues><Timer><Seconds>3</Seconds></Timer></Puzzle>
<Puzzle><Title>Second</Title><Size><Rows>1</Rows><Cols>2</Cols></Size><Grid><Row>OX</Row></Grid>
<Clues><Clue Row="1" Col="1" Num="7" Dir="Across" Ans="OX"><![CDATA[<b>Big</b> & slow]]></Clue></Clues></Puzzle>
</Puzzles>
