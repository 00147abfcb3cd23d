<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>A letter from a voyage</title></titleStmt>
      <publicationStmt><p>A sample for geometo, under the MIT licence.</p></publicationStmt>
      <sourceDesc><p>Invented, and not a transcription.</p></sourceDesc>
    </fileDesc>
  </teiHeader>
  <text>
    <body>
      <p>We sailed from <placeName ref="places.xml#liverpool">Liverpool</placeName> in May,<lb/>
        and lay a week at <del>Oporto</del> <add>Lisbon</add>. From there we made for Gib-<lb
        break="no"/>raltar, and so to <placeName>Naples</placeName>.</p>
      <p>London has refused to sign the treaty, so we shall winter in Malta.</p>
    </body>
  </text>
</TEI>
