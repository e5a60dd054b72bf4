<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
practice-3<br /><title>練習問題 第3回 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>第１問</label><instruction>社会の秩序は，法や制度によって形づくられてきた。世界史上の法と統治について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br />古代の法は，しばしば神の権威と結び付けられた。<uText id="U1"><label>ⓐ</label>ヘブライ人</uText>は，神から授けられたとする律法を守り，インドでは<blank id="B1"><label>あ</label></blank>が，ヴァルナごとの義務を説いた。これに対し，<uText id="U2"><label>ⓑ</label>戦国時代の中国</uText>では，君主の定める法によって国を強くしようとする思想が力を得た。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>下線部<ref target="U1">ⓐ</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>ダヴィデ王やソロモン王の下で，王国が栄えた。</choice>
<choice ansnum="2"><cNum>②</cNum>シドンやティルスを拠点に，カルタゴなどの植民市を建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>ハットゥシャを都とし，早くから鉄器を用いた。</choice>
<choice ansnum="4"><cNum>④</cNum>ダマスクスを中心に内陸交易を行い，その言語は国際語となった。</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B1">あ</ref>に入れる書物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum>『リグ＝ヴェーダ』</choice>
<choice ansnum="2"><cNum>②</cNum>『マヌ法典』</choice>
<choice ansnum="3"><cNum>③</cNum>『ラーマーヤナ』</choice>
<choice ansnum="4"><cNum>④</cNum>『アヴェスター』</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>下線部<ref target="U2">ⓑ</ref>に関連して，諸子百家の思想家とその主張との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><choices anscol="A3"><choice ansnum="1"><cNum>①</cNum>韓非－合従策</choice>
<choice ansnum="2"><cNum>②</cNum>墨子－兼愛</choice>
<choice ansnum="3"><cNum>③</cNum>孟子－性悪説</choice>
<choice ansnum="4"><cNum>④</cNum>荀子－無為自然</choice>
</choices>
</question>
<data id="D2" type="text"><label>Ｂ</label><br /><uText id="U3"><label>ⓒ</label>ビザンツ帝国</uText>で集成されたローマ法は，西ヨーロッパの<uText id="U4"><label>ⓓ</label>大学</uText>で研究され，君主の統治を支えた。他方，イングランドでは，王も法に従うべきだとする考えが育ち，<uText id="U5"><label>ⓔ</label>議会</uText>が発達していった。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>下線部<ref target="U3">ⓒ</ref>の国について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum>貴族に軍役と引換えに土地を管理させるプロノイア制が行われた。</choice>
<choice ansnum="2"><cNum>②</cNum>カノッサで，皇帝が教皇に破門の赦しを請うた。</choice>
<choice ansnum="3"><cNum>③</cNum>7世紀以降，ギリシア語が公用語とされた。</choice>
<choice ansnum="4"><cNum>④</cNum>レオン3世が，聖像禁止令を出した。</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>下線部<ref target="U4">ⓓ</ref>のうち，法学の研究で名高く，北イタリアに成立したものとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum>ボローニャ大学</choice>
<choice ansnum="2"><cNum>②</cNum>パリ大学</choice>
<choice ansnum="3"><cNum>③</cNum>サレルノ大学</choice>
<choice ansnum="4"><cNum>④</cNum>オクスフォード大学</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>下線部<ref target="U5">ⓔ</ref>に関連して，イングランドの歴史について述べた次の文<ref target="L1">Ｘ</ref>～<ref target="L3">Ｚ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><data id="D3" type="text"><lText id="L1"><label>Ｘ</label>エドワード1世が，模範議会を招集した。</lText><br /><lText id="L2"><label>Ｙ</label>シモン＝ド＝モンフォールが，都市の代表らを加えた議会を開いた。</lText><br /><lText id="L3"><label>Ｚ</label>ジョン王が，大憲章(マグナ＝カルタ)を認めた。</lText></data>
<choices anscol="A6"><choice ansnum="1"><cNum>①</cNum><ref target="L1">Ｘ</ref> → <ref target="L2">Ｙ</ref> → <ref target="L3">Ｚ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">Ｘ</ref> → <ref target="L3">Ｚ</ref> → <ref target="L2">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L2">Ｙ</ref> → <ref target="L1">Ｘ</ref> → <ref target="L3">Ｚ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L2">Ｙ</ref> → <ref target="L3">Ｚ</ref> → <ref target="L1">Ｘ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L3">Ｚ</ref> → <ref target="L1">Ｘ</ref> → <ref target="L2">Ｙ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L3">Ｚ</ref> → <ref target="L2">Ｙ</ref> → <ref target="L1">Ｘ</ref></choice>
</choices>
</question>
<data id="D4" type="text"><label>Ｃ</label><br />19世紀以降，アジアでも憲法を求める動きが広がった。<uText id="U6"><label>ⓕ</label>オスマン帝国</uText>では1876年に憲法が発布され，20世紀初めには<uText id="U7"><label>ⓖ</label>イラン</uText>でも議会が開かれた。<uText id="U8"><label>ⓗ</label>清</uText>も立憲制への移行を約束したが，その実現を見ずに倒れた。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U6">ⓕ</ref>で16世紀に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum>プレヴェザの海戦で，スペインなどの連合艦隊を破った。</choice>
<choice ansnum="2"><cNum>②</cNum>カルロヴィッツ条約で，ハンガリーの大部分を失った。</choice>
<choice ansnum="3"><cNum>③</cNum>コンスタンティノープルを攻略した。</choice>
<choice ansnum="4"><cNum>④</cNum>アンカラの戦いで，ティムールに敗れた。</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>下線部<ref target="U7">ⓖ</ref>の近現代史について述べた次の文<ref target="L4">Ｘ</ref>と<ref target="L5">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><data id="D5" type="text"><lText id="L4"><label>Ｘ</label>カージャール朝の下で，タバコ＝ボイコット運動が起こった。</lText><br /><lText id="L5"><label>Ｙ</label>モサデグは，石油産業の国有化を行った。</lText></data>
<choices anscol="A8"><choice ansnum="1"><cNum>①</cNum><ref target="L4">Ｘ</ref>－正　<ref target="L5">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L4">Ｘ</ref>－正　<ref target="L5">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L4">Ｘ</ref>－誤　<ref target="L5">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L4">Ｘ</ref>－誤　<ref target="L5">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問９</label><instruction>下線部<ref target="U8">ⓗ</ref>で20世紀に入ってから行われた改革について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>地丁銀制が導入された。</choice>
<choice ansnum="2"><cNum>②</cNum>康有為を登用して，戊戌の変法が行われた。</choice>
<choice ansnum="3"><cNum>③</cNum>軍機処が新設された。</choice>
<choice ansnum="4"><cNum>④</cNum>科挙が廃止された。</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>第２問</label><instruction>建築や美術は，それを生み出した社会を知る手掛かりとなる。世界史上の造形と芸術について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D6" type="text"><label>Ａ</label><br />仏像は，<uText id="U9"><label>ⓐ</label>クシャーナ朝</uText>の時代に盛んに造られるようになった。その様式は中央アジアを経て東へ伝わり，<uText id="U10"><label>ⓑ</label>北魏</uText>の都の<blank id="B2"><label>あ</label></blank>の近郊には，<blank id="B3"><label>い</label></blank>の石窟が開かれた。この王朝は，5世紀末に都を南へ移すと，新都の郊外にも石窟を造営した。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問１</label><instruction>下線部<ref target="U9">ⓐ</ref>の王朝について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>チャンドラグプタ2世の時代に，最大の領域を支配した。</choice>
<choice ansnum="2"><cNum>②</cNum>ハルシャ王の時代に，玄奘が訪れた。</choice>
<choice ansnum="3"><cNum>③</cNum>カニシカ王の時代に，プルシャプラを都として栄えた。</choice>
<choice ansnum="4"><cNum>④</cNum>アショーカ王の時代に，カリンガを征服した。</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問２</label><instruction>下線部<ref target="U10">ⓑ</ref>の時代について述べた次の文<ref target="L6">Ｘ</ref>と<ref target="L7">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><data id="D7" type="text"><lText id="L6"><label>Ｘ</label>太武帝は，寇謙之を退けて仏教を保護した。</lText><br /><lText id="L7"><label>Ｙ</label>孝文帝は，均田制を実施した。</lText></data>
<choices anscol="A11"><choice ansnum="1"><cNum>①</cNum><ref target="L6">Ｘ</ref>－正　<ref target="L7">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L6">Ｘ</ref>－正　<ref target="L7">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L6">Ｘ</ref>－誤　<ref target="L7">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L6">Ｘ</ref>－誤　<ref target="L7">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問３</label><instruction>文章中の空欄<ref target="B2">あ</ref>と<ref target="B3">い</ref>に入れる地名の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><choices anscol="A12"><tbl>
<row><cell /><cell type="label"><ref target="B2">あ</ref></cell><cell type="label"><ref target="B3">い</ref></cell></row>
<row><choice ansnum="1"><cNum>①</cNum><cell>建康</cell><cell>雲崗</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell>建康</cell><cell>竜門</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell>平城</cell><cell>雲崗</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell>平城</cell><cell>竜門</cell></choice></row>
</tbl></choices>
</question>
<data id="D8" type="text"><label>Ｂ</label><br /><uText id="U11"><label>ⓒ</label>ルネサンス</uText>期のイタリアでは，富裕な市民や教皇が芸術家を支えた。17世紀になると，<uText id="U12"><label>ⓓ</label>ルイ14世</uText>の宮殿に見られるような豪壮な様式が好まれた。一方，同じ時代の<uText id="U13"><label>ⓔ</label>オランダ</uText>では，市民の住まいを飾る風景画や肖像画が数多く描かれた。</data>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問４</label><instruction>下線部<ref target="U11">ⓒ</ref>の文化について述べた文として，波線部の誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>エラスムスは，<uText id="U14">『愚神礼賛』</uText>で聖職者の腐敗を風刺した。</choice>
<choice ansnum="2"><cNum>②</cNum>ダンテは，<uText id="U15">トスカナ語</uText>で『神曲』を著した。</choice>
<choice ansnum="3"><cNum>③</cNum>ブルネレスキは，<uText id="U16">フィレンツェ</uText>の大聖堂のドームを設計した。</choice>
<choice ansnum="4"><cNum>④</cNum>ボッティチェリは，<uText id="U17">「最後の審判」</uText>をシスティナ礼拝堂の祭壇壁画として描いた。</choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問５</label><instruction>下線部<ref target="U12">ⓓ</ref>の治世に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><choices anscol="A14"><choice ansnum="1"><cNum>①</cNum>ナントの王令が廃止され，多くのユグノーが亡命した。</choice>
<choice ansnum="2"><cNum>②</cNum>七年戦争の結果，カナダが失われた。</choice>
<choice ansnum="3"><cNum>③</cNum>サンバルテルミの虐殺が起こった。</choice>
<choice ansnum="4"><cNum>④</cNum>テュルゴーが，財政改革を試みた。</choice>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問６</label><instruction>下線部<ref target="U13">ⓔ</ref>の国の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum>七月革命の影響を受けて，ベルギーから独立した。</choice>
<choice ansnum="2"><cNum>②</cNum>ウェストファリア条約で，独立が国際的に承認された。</choice>
<choice ansnum="3"><cNum>③</cNum>アンボイナ事件で，モルッカ諸島から締め出された。</choice>
<choice ansnum="4"><cNum>④</cNum>北アメリカに，ケベック植民地を建設した。</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br /><uText id="U18"><label>ⓕ</label>19世紀のヨーロッパの芸術家</uText>は，同時代の事件にも題材を求めた。20世紀には，<uText id="U19"><label>ⓖ</label>スペイン内戦</uText>の惨禍を訴える大作が描かれ，革命を経た<uText id="U20"><label>ⓗ</label>メキシコ</uText>では，民衆に歴史を語りかける壁画が公共の建物を飾った。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問７</label><instruction>下線部<ref target="U18">ⓕ</ref>のうち，ギリシア独立戦争を題材に「キオス島の虐殺」を描いた画家として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>ダヴィド</choice>
<choice ansnum="2"><cNum>②</cNum>クールベ</choice>
<choice ansnum="3"><cNum>③</cNum>ミレー</choice>
<choice ansnum="4"><cNum>④</cNum>ドラクロワ</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問８</label><instruction>下線部<ref target="U19">ⓖ</ref>に関連して，次の年表に示した<ref target="B4">ａ</ref>～<ref target="B7">ｄ</ref>の時期のうち，この内戦が始まった時期として正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><data id="D10" type="table"><tbl>
<row><cell colspan="2"><blank id="B4"><label>ａ</label></blank></cell></row>
<row><cell>1929年</cell><cell>世界恐慌が始まった。</cell></row>
<row><cell colspan="2"><blank id="B5"><label>ｂ</label></blank></cell></row>
<row><cell>1931年</cell><cell>満州事変が起こった。</cell></row>
<row><cell colspan="2"><blank id="B6"><label>ｃ</label></blank></cell></row>
<row><cell>1935年</cell><cell>イタリアがエチオピアに侵攻した。</cell></row>
<row><cell colspan="2"><blank id="B7"><label>ｄ</label></blank></cell></row>
</tbl></data>
<choices anscol="A17"><choice ansnum="1"><cNum>①</cNum><ref target="B4">ａ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B5">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B7">ｄ</ref></choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問９</label><instruction>下線部<ref target="U20">ⓗ</ref>の国の歴史について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><choices anscol="A18"><choice ansnum="1"><cNum>①</cNum>ナポレオン3世による軍事干渉を受けた。</choice>
<choice ansnum="2"><cNum>②</cNum>ピサロによって征服され，スペインの植民地となった。</choice>
<choice ansnum="3"><cNum>③</cNum>アメリカ合衆国との戦争に敗れ，カリフォルニアを失った。</choice>
<choice ansnum="4"><cNum>④</cNum>マデロらが，ディアスの独裁政権を倒した。</choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>第３問</label><instruction>海は，人と物が行き交う道であり，争いの場でもあった。世界史上の海と島について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br />季節風を利用する航海が広まると，<uText id="U21"><label>ⓐ</label>南インド</uText>の港には，東西から商船が集まるようになった。その航路は<uText id="U22"><label>ⓑ</label>インドシナ半島</uText>の沿岸を経て中国に達し，唐代以降の広州では，<uText id="U23"><label>ⓒ</label>イスラーム教</uText>を奉じる商人も活動した。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問１</label><instruction>下線部<ref target="U21">ⓐ</ref>やスリランカの歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>チョーラ朝は，シュリーヴィジャヤに遠征軍を送った。</choice>
<choice ansnum="2"><cNum>②</cNum>サータヴァーハナ朝は，ポルトガルとの交易で栄えた。</choice>
<choice ansnum="3"><cNum>③</cNum>ヴィジャヤナガル王国は，イスラーム教を国教とした。</choice>
<choice ansnum="4"><cNum>④</cNum>スリランカは，ウィーン会議でフランス領と認められた。</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問２</label><instruction>下線部<ref target="U22">ⓑ</ref>の諸国について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>阮福暎は，コンバウン朝を開いた。</choice>
<choice ansnum="2"><cNum>②</cNum>スコータイ朝は，ベトナム北部で科挙を実施した。</choice>
<choice ansnum="3"><cNum>③</cNum>扶南の港オケオからは，ローマの貨幣が出土している。</choice>
<choice ansnum="4"><cNum>④</cNum>チャンパーは，エーヤワディー川の流域に建国された。</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問３</label><instruction>下線部<ref target="U23">ⓒ</ref>について述べた次の文<ref target="L8">Ｘ</ref>と<ref target="L9">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><data id="D12" type="text"><lText id="L8"><label>Ｘ</label>ムハンマドは，迫害を逃れてメディナからメッカへ移住した。</lText><br /><lText id="L9"><label>Ｙ</label>シーア派は，ウマイヤ家の子孫のみを指導者と認めた。</lText></data>
<choices anscol="A21"><choice ansnum="1"><cNum>①</cNum><ref target="L8">Ｘ</ref>－正　<ref target="L9">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L8">Ｘ</ref>－正　<ref target="L9">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L8">Ｘ</ref>－誤　<ref target="L9">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L8">Ｘ</ref>－誤　<ref target="L9">Ｙ</ref>－誤</choice>
</choices>
</question>
<data id="D13" type="text"><label>Ｂ</label><br />14世紀に成立した<uText id="U24"><label>ⓓ</label>明</uText>は，民間人の海上貿易を禁じた。その下で，<blank id="B8"><label>あ</label></blank>によって統一された琉球は，朝貢を利用した中継貿易で栄えた。<uText id="U25"><label>ⓔ</label>朝鮮</uText>は，対馬を窓口として日本と通交した。17世紀には，鄭成功が<blank id="B9"><label>い</label></blank>の勢力を追って台湾を根拠地とした。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問４</label><instruction>下線部<ref target="U24">ⓓ</ref>の時代の文化について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum>徐光啓が，『四庫全書』の編纂を指揮した。</choice>
<choice ansnum="2"><cNum>②</cNum>宋応星が，農業に関する『斉民要術』を著した。</choice>
<choice ansnum="3"><cNum>③</cNum>李時珍が，薬物に関する『本草綱目』を著した。</choice>
<choice ansnum="4"><cNum>④</cNum>王守仁が，編年体の『資治通鑑』を著した。</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問５</label><instruction>下線部<ref target="U25">ⓔ</ref>の王朝(李朝)の時代の出来事について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><choices anscol="A23"><choice ansnum="1"><cNum>①</cNum>李舜臣が，水軍を率いて日本軍と戦った。</choice>
<choice ansnum="2"><cNum>②</cNum>モンゴル軍の退散を願って，大蔵経の版木が彫られた。</choice>
<choice ansnum="3"><cNum>③</cNum>世宗が，訓民正音を制定した。</choice>
<choice ansnum="4"><cNum>④</cNum>崔済愚が，東学を創始した。</choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問６</label><instruction>文章中の空欄<ref target="B8">あ</ref>と<ref target="B9">い</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><choices anscol="A24"><tbl>
<row><cell /><cell type="label"><ref target="B8">あ</ref></cell><cell type="label"><ref target="B9">い</ref></cell></row>
<row><choice ansnum="1"><cNum>①</cNum><cell>北山王</cell><cell>ポルトガル</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell>北山王</cell><cell>オランダ</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell>中山王</cell><cell>ポルトガル</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell>中山王</cell><cell>オランダ</cell></choice></row>
</tbl></choices>
</question>
<data id="D14" type="text"><label>Ｃ</label><br />中世のバルト海では，<uText id="U26"><label>ⓕ</label>商人たちの都市</uText>が大きな力を持っていた。近代には，海軍力が国の盛衰を左右すると考えられるようになり，<uText id="U27"><label>ⓖ</label>ヴィルヘルム2世</uText>は大艦隊の建設を進めた。第一次世界大戦後には，<uText id="U28"><label>ⓗ</label>軍備の制限や平和の維持</uText>が国際政治の課題となった。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問７</label><instruction>下線部<ref target="U26">ⓕ</ref>に関連して，中世ヨーロッパの都市について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum>ジェノヴァは，第4回十字軍を主導した。</choice>
<choice ansnum="2"><cNum>②</cNum>ミラノなどの都市は，ロンバルディア同盟を結んで皇帝に対抗した。</choice>
<choice ansnum="3"><cNum>③</cNum>ツンフト闘争では，大商人が手工業者の市政独占に反対した。</choice>
<choice ansnum="4"><cNum>④</cNum>アウクスブルクのメディチ家は，銀山の経営で富を築いた。</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問８</label><instruction>下線部<ref target="U27">ⓖ</ref>の在位中のドイツについて述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>フランクフルト国民議会が開かれた。</choice>
<choice ansnum="2"><cNum>②</cNum>プロイセン＝フランス戦争に勝利した。</choice>
<choice ansnum="3"><cNum>③</cNum>バグダード鉄道の建設を推進した。</choice>
<choice ansnum="4"><cNum>④</cNum>ロシア・オーストリアと三帝同盟を結んだ。</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問９</label><instruction>下線部<ref target="U28">ⓗ</ref>をめぐる出来事について述べた次の文<ref target="L10">Ｘ</ref>～<ref target="L12">Ｚ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><data id="D15" type="text"><lText id="L10"><label>Ｘ</label>ロンドン会議で，補助艦の保有量が制限された。</lText><br /><lText id="L11"><label>Ｙ</label>パリで，不戦条約が調印された。</lText><br /><lText id="L12"><label>Ｚ</label>ワシントン会議で，主力艦の保有比率が定められた。</lText></data>
<choices anscol="A27"><choice ansnum="1"><cNum>①</cNum><ref target="L10">Ｘ</ref> → <ref target="L11">Ｙ</ref> → <ref target="L12">Ｚ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L10">Ｘ</ref> → <ref target="L12">Ｚ</ref> → <ref target="L11">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L12">Ｚ</ref> → <ref target="L10">Ｘ</ref> → <ref target="L11">Ｙ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L12">Ｚ</ref> → <ref target="L11">Ｙ</ref> → <ref target="L10">Ｘ</ref></choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>第４問</label><instruction>災害や技術の変化は，人間と環境との関係を問い直させてきた。世界史上の疫病・技術・環境について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D16" type="text"><label>Ａ</label><br /><uText id="U29"><label>ⓐ</label>ペロポネソス戦争</uText>の初期，アテネは疫病に襲われ，指導者<blank id="B10"><label>あ</label></blank>も命を落とした。自らも感染した<blank id="B11"><label>い</label></blank>は，その様子を歴史書に記している。<uText id="U30"><label>ⓑ</label>14世紀</uText>には黒死病がユーラシアの西部で猛威を振るい，社会の変動を促した。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問１</label><instruction>下線部<ref target="U29">ⓐ</ref>の前後のギリシアについて述べた次の文<ref target="L13">Ｘ</ref>と<ref target="L14">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><data id="D17" type="text"><lText id="L13"><label>Ｘ</label>この戦争の前に，アテネを盟主とするデロス同盟が結成された。</lText><br /><lText id="L14"><label>Ｙ</label>この戦争の後，カイロネイアの戦いでテーベがマケドニアを破った。</lText></data>
<choices anscol="A28"><choice ansnum="1"><cNum>①</cNum><ref target="L13">Ｘ</ref>－正　<ref target="L14">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L13">Ｘ</ref>－正　<ref target="L14">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L13">Ｘ</ref>－誤　<ref target="L14">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L13">Ｘ</ref>－誤　<ref target="L14">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B10">あ</ref>と<ref target="B11">い</ref>に入れる人物の名の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><tbl>
<row><cell /><cell type="label"><ref target="B10">あ</ref></cell><cell type="label"><ref target="B11">い</ref></cell></row>
<row><choice ansnum="1"><cNum>①</cNum><cell>テミストクレス</cell><cell>ヘロドトス</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell>テミストクレス</cell><cell>トゥキディデス</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell>ペリクレス</cell><cell>ヘロドトス</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell>ペリクレス</cell><cell>トゥキディデス</cell></choice></row>
</tbl></choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問３</label><instruction>下線部<ref target="U30">ⓑ</ref>に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><choices anscol="A30"><choice ansnum="1"><cNum>①</cNum>ドイツで，ミュンツァーが農民の蜂起を率いた。</choice>
<choice ansnum="2"><cNum>②</cNum>ロシアで，ステンカ＝ラージンが反乱を起こした。</choice>
<choice ansnum="3"><cNum>③</cNum>フランスで，ジャックリーの乱が起こった。</choice>
<choice ansnum="4"><cNum>④</cNum>イングランドで，バラ戦争が始まった。</choice>
</choices>
</question>
<data id="D18" type="text"><label>Ｂ</label><br />石炭を動力源とする<uText id="U31"><label>ⓒ</label>産業革命</uText>は，都市の空を煙で覆った。劣悪な生活環境の中から，<uText id="U32"><label>ⓓ</label>社会の改造を目指す思想や運動</uText>も生まれた。工業国が原料を求めて<uText id="U33"><label>ⓔ</label>アフリカ</uText>に進出すると，現地の自然と暮らしも大きく変えられた。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問４</label><instruction>下線部<ref target="U31">ⓒ</ref>の時期に，力織機を発明した人物として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>カートライト</choice>
<choice ansnum="2"><cNum>②</cNum>クロンプトン</choice>
<choice ansnum="3"><cNum>③</cNum>ハーグリーヴズ</choice>
<choice ansnum="4"><cNum>④</cNum>アークライト</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問５</label><instruction>下線部<ref target="U32">ⓓ</ref>について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><choices anscol="A32"><choice ansnum="1"><cNum>①</cNum>フェビアン協会は，暴力革命による政権の奪取を唱えた。</choice>
<choice ansnum="2"><cNum>②</cNum>第1インターナショナルは，モスクワで結成された。</choice>
<choice ansnum="3"><cNum>③</cNum>チャーティスト運動は，選挙権の財産資格の強化を求めた。</choice>
<choice ansnum="4"><cNum>④</cNum>ロバート＝オーウェンは，工場法の制定に尽力した。</choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問６</label><instruction>下線部<ref target="U33">ⓔ</ref>の植民地化と抵抗について述べた次の文<ref target="L15">Ｘ</ref>～<ref target="L18">Ｗ</ref>のうち，正しいものの組合せを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><data id="D19" type="text"><lText id="L15"><label>Ｘ</label>スーダンでは，マフディー派がイギリスに抵抗した。</lText><br /><lText id="L16"><label>Ｙ</label>コンゴは，イタリア国王の私有領とされた。</lText><br /><lText id="L17"><label>Ｚ</label>エチオピアは，アドワの戦いでイタリア軍を破った。</lText><br /><lText id="L18"><label>Ｗ</label>リベリアは，ドイツの保護国とされた。</lText></data>
<choices anscol="A33"><choice ansnum="1"><cNum>①</cNum><ref target="L15">Ｘ</ref>・<ref target="L17">Ｚ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L15">Ｘ</ref>・<ref target="L18">Ｗ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L16">Ｙ</ref>・<ref target="L17">Ｚ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L16">Ｙ</ref>・<ref target="L18">Ｗ</ref></choice>
</choices>
</question>
<data id="D20" type="text"><label>Ｃ</label><br />第二次世界大戦後，<uText id="U34"><label>ⓕ</label>核兵器</uText>の開発競争は，放射能による汚染への不安を広げた。<uText id="U35"><label>ⓖ</label>ソ連</uText>では，大規模な灌漑によってアラル海が縮小し，<uText id="U36"><label>ⓗ</label>中華人民共和国</uText>でも，性急な増産政策が森林の荒廃を招いた。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問７</label><instruction>下線部<ref target="U34">ⓕ</ref>をめぐる動きについて述べた次の文<ref target="L19">Ｘ</ref>と<ref target="L20">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><data id="D21" type="text"><lText id="L19"><label>Ｘ</label>部分的核実験禁止条約には，フランスと中国も調印した。</lText><br /><lText id="L20"><label>Ｙ</label>科学者たちがパグウォッシュ会議を開き，核兵器の廃絶を訴えた。</lText></data>
<choices anscol="A34"><choice ansnum="1"><cNum>①</cNum><ref target="L19">Ｘ</ref>－正　<ref target="L20">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L19">Ｘ</ref>－正　<ref target="L20">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L19">Ｘ</ref>－誤　<ref target="L20">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L19">Ｘ</ref>－誤　<ref target="L20">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問８</label><instruction>下線部<ref target="U35">ⓖ</ref>の指導者について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>ブレジネフは，アフガニスタンからの撤兵を完了した。</choice>
<choice ansnum="2"><cNum>②</cNum>フルシチョフは，共産党大会でスターリン批判を行った。</choice>
<choice ansnum="3"><cNum>③</cNum>ゴルバチョフは，グラスノスチ(情報公開)を進めた。</choice>
<choice ansnum="4"><cNum>④</cNum>スターリンは，第1次五か年計画で農業の集団化を進めた。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問９</label><instruction>下線部<ref target="U36">ⓗ</ref>で1950年代に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><choices anscol="A36"><choice ansnum="1"><cNum>①</cNum>国際連合における代表権が認められた。</choice>
<choice ansnum="2"><cNum>②</cNum>「大躍進」政策の下で，人民公社の設立が進められた。</choice>
<choice ansnum="3"><cNum>③</cNum>紅衛兵が動員され，劉少奇が失脚した。</choice>
<choice ansnum="4"><cNum>④</cNum>深圳などに，経済特区が設けられた。</choice>
</choices>
</question>
</question>
</exam>
