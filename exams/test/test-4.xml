<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
test-4<br /><title>模擬試験 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>【１】</label><instruction>人間は，自然を観察し，それを利用する技術を発達させてきた。科学と技術の歴史について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br /><uText id="U1"><label>(1)</label>古代ギリシアの学者</uText>は，自然の成り立ちを神話によらずに説明しようとした。その学問は，<uText id="U2"><label>(2)</label>アッバース朝</uText>の都でアラビア語に翻訳されて発展し，やがて西欧に伝わって，<uText id="U3"><label>(3)</label>17世紀の科学革命</uText>の土台となった。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>下線部<ref target="U1">(1)</ref>のうち，万物の根源を原子(アトム)と考えた人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>ヘラクレイトス</choice>
<choice ansnum="2"><cNum>②</cNum>デモクリトス</choice>
<choice ansnum="3"><cNum>③</cNum>ピタゴラス</choice>
<choice ansnum="4"><cNum>④</cNum>ターレス</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>下線部<ref target="U2">(2)</ref>の時代に，その領内で起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum>ブワイフ朝の君主が，大アミールに任じられた。</choice>
<choice ansnum="2"><cNum>②</cNum>ワッハーブ派が，サウード家と結んで王国を建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>ムアーウィヤが，カリフ位の世襲を始めた。</choice>
<choice ansnum="4"><cNum>④</cNum>マホメット(ムハンマド)が，メジナに移住した。</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>下線部<ref target="U3">(3)</ref>の時期の学者について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><choices anscol="A3"><choice ansnum="1"><cNum>①</cNum>ハーヴェーは，血液の循環を明らかにした。</choice>
<choice ansnum="2"><cNum>②</cNum>ケプラーは，惑星の運行の法則を発見した。</choice>
<choice ansnum="3"><cNum>③</cNum>デカルトは，帰納法を重んじる経験論を唱えた。</choice>
<choice ansnum="4"><cNum>④</cNum>ニュートンは，『プリンキピア』を著した。</choice>
</choices>
</question>
<data id="D2" type="text"><label>Ｂ</label><br />中国では，暦の作成は天子の務めとされた。<uText id="U4"><label>(4)</label>元</uText>の<blank id="B1"><label>ア</label></blank>は，イスラムの天文学を参考にして授時暦を作り，明末には<blank id="B2"><label>イ</label></blank>が宣教師とともに暦の改訂に取り組んだ。また，<uText id="U5"><label>(5)</label>陶磁器や絹などの生産技術</uText>も高い水準に達していた。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>下線部<ref target="U4">(4)</ref>の王朝の支配について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum>漢人の男性に，<ruby><rb>辮髪</rb><rt>べんぱつ</rt></ruby>を強制した。</choice>
<choice ansnum="2"><cNum>②</cNum>里甲制を敷いて，賦役黄冊を作らせた。</choice>
<choice ansnum="3"><cNum>③</cNum>北面官と南面官を置いて，二重統治を行った。</choice>
<choice ansnum="4"><cNum>④</cNum>中央アジアや西アジア出身の色目人を，財務官僚に重用した。</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>文章中の空欄<ref target="B1">ア</ref>と<ref target="B2">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum><ref target="B1">ア</ref>—沈括　<ref target="B2">イ</ref>—徐光啓</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B1">ア</ref>—沈括　<ref target="B2">イ</ref>—李時珍</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B1">ア</ref>—郭守敬　<ref target="B2">イ</ref>—徐光啓</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B1">ア</ref>—郭守敬　<ref target="B2">イ</ref>—李時珍</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>下線部<ref target="U5">(5)</ref>に関連して，東アジアの工芸について述べた次の文<ref target="L1">ａ</ref>と<ref target="L2">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><data id="D3" type="text"><lText id="L1"><label>ａ</label>景徳鎮は，陶磁器の産地として栄えた。</lText><br /><lText id="L2"><label>ｂ</label>高麗では，金属活字が作られた。</lText></data><choices anscol="A6"><choice ansnum="1"><cNum>①</cNum><ref target="L1">ａ</ref>—正　<ref target="L2">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">ａ</ref>—正　<ref target="L2">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L1">ａ</ref>—誤　<ref target="L2">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L1">ａ</ref>—誤　<ref target="L2">ｂ</ref>—誤</choice>
</choices>
</question>
<data id="D4" type="text"><label>Ｃ</label><br />イギリスに始まる<uText id="U6"><label>(6)</label>産業革命</uText>は，19世紀には大陸諸国に波及した。統一後の<uText id="U7"><label>(7)</label>ドイツ帝国</uText>では，大学と企業とが結び付いて化学工業が発達した。20世紀になると，科学は<uText id="U8"><label>(8)</label>核兵器</uText>をも生み出した。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U6">(6)</ref>の時期の技術について述べた文として，波線部の正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum><uText id="U9">クロンプトン</uText>は，ミュール紡績機を発明した。</choice>
<choice ansnum="2"><cNum>②</cNum><uText id="U10">ダービー</uText>は，綿繰り機を発明した。</choice>
<choice ansnum="3"><cNum>③</cNum><uText id="U11">アークライト</uText>は，蒸気機関車を実用化した。</choice>
<choice ansnum="4"><cNum>④</cNum><uText id="U12">カートライト</uText>は，飛び杼を発明した。</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>下線部<ref target="U7">(7)</ref>の国について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><choices anscol="A8"><choice ansnum="1"><cNum>①</cNum>ラパロ条約を結んで，ソヴィエト政権を承認した。</choice>
<choice ansnum="2"><cNum>②</cNum>社会主義者鎮圧法を制定する一方，社会保険制度を整えた。</choice>
<choice ansnum="3"><cNum>③</cNum>シュタインらの改革によって，農奴を解放した。</choice>
<choice ansnum="4"><cNum>④</cNum>ボスニア・ヘルツェゴヴィナを併合した。</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問９</label><instruction>下線部<ref target="U8">(8)</ref>をめぐる出来事が，年代の古いものから順に正しく配列されているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>第五福竜丸の被曝→核拡散防止条約(NPT)の調印→中距離核戦力(INF)全廃条約の調印</choice>
<choice ansnum="2"><cNum>②</cNum>中距離核戦力(INF)全廃条約の調印→核拡散防止条約(NPT)の調印→第五福竜丸の被曝</choice>
<choice ansnum="3"><cNum>③</cNum>第五福竜丸の被曝→中距離核戦力(INF)全廃条約の調印→核拡散防止条約(NPT)の調印</choice>
<choice ansnum="4"><cNum>④</cNum>核拡散防止条約(NPT)の調印→中距離核戦力(INF)全廃条約の調印→第五福竜丸の被曝</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>【２】</label><instruction>宗教は，伝わった先の社会と触れ合う中で姿を変えた。宗教の伝播と共存について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D5" type="text"><label>Ａ</label><br />インドに生まれた<uText id="U13"><label>(1)</label>仏教</uText>は，中央アジアを経て中国に伝わった。北魏の都であった平城の郊外には，<blank id="B3"><label>ア</label></blank>の石窟が開かれた。国際色の豊かな<uText id="U14"><label>(2)</label>唐</uText>の都には，仏教のほかにも様々な宗教の寺院が建ち並んだ。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問１</label><instruction>下線部<ref target="U13">(1)</ref>の歴史について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>ビルマのパガン朝では，上座部仏教が信仰された。</choice>
<choice ansnum="2"><cNum>②</cNum>ナーランダー僧院で，教義の研究が行われた。</choice>
<choice ansnum="3"><cNum>③</cNum>ナーガールジュナ(竜樹)は，チベットで黄帽派を開いた。</choice>
<choice ansnum="4"><cNum>④</cNum>ガンダーラ地方で，ギリシア彫刻の影響を受けた仏像が作られた。</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B3">ア</ref>に入れる地名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>雲崗</choice>
<choice ansnum="2"><cNum>②</cNum>アジャンター</choice>
<choice ansnum="3"><cNum>③</cNum>敦煌</choice>
<choice ansnum="4"><cNum>④</cNum>竜門</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問３</label><instruction>下線部<ref target="U14">(2)</ref>の時代の出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><choices anscol="A12"><choice ansnum="1"><cNum>①</cNum>朱熹が，宋学を大成した。</choice>
<choice ansnum="2"><cNum>②</cNum>張騫が，大月氏に派遣された。</choice>
<choice ansnum="3"><cNum>③</cNum>王重陽が，全真教を開いた。</choice>
<choice ansnum="4"><cNum>④</cNum>辺境に，募兵を指揮する節度使が置かれた。</choice>
</choices>
</question>
<data id="D6" type="text"><label>Ｂ</label><br />キリスト教は，迫害を受けながらも<uText id="U15"><label>(3)</label>ローマ帝国</uText>の各地に広まった。帝国の西半が崩れた後は，<uText id="U16"><label>(4)</label>ゲルマン諸国家</uText>がこれを受け入れ，東方では<uText id="U17"><label>(5)</label>スラヴ人</uText>への布教が進められた。</data>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問４</label><instruction>下線部<ref target="U15">(3)</ref>に関連して，アタナシウス派を正統とするニケーア公会議が開かれた時期は，次の年表中の<ref target="B4">ａ</ref>～<ref target="B7">ｄ</ref>のどれか。正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><data id="D7" type="table"><tbl><row><cell colspan="2"><blank id="B4"><label>ａ</label></blank></cell></row>
<row><cell>284年</cell><cell>ディオクレティアヌス帝が即位した。</cell></row>
<row><cell colspan="2"><blank id="B5"><label>ｂ</label></blank></cell></row>
<row><cell>313年</cell><cell>ミラノ勅令が出された。</cell></row>
<row><cell colspan="2"><blank id="B6"><label>ｃ</label></blank></cell></row>
<row><cell>395年</cell><cell>帝国が東西に分かれた。</cell></row>
<row><cell colspan="2"><blank id="B7"><label>ｄ</label></blank></cell></row></tbl></data><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum><ref target="B4">ａ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B5">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B7">ｄ</ref></choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問５</label><instruction>下線部<ref target="U16">(4)</ref>を建てた民族と，その建国地との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><choices anscol="A14"><choice ansnum="1"><cNum>①</cNum>ランゴバルド人—北イタリア</choice>
<choice ansnum="2"><cNum>②</cNum>ブルグンド人—北アフリカ</choice>
<choice ansnum="3"><cNum>③</cNum>ヴァンダル人—ユトランド半島</choice>
<choice ansnum="4"><cNum>④</cNum>東ゴート人—ブリタニア</choice>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問６</label><instruction>下線部<ref target="U17">(5)</ref>について述べた次の文<ref target="L3">ａ</ref>と<ref target="L4">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><data id="D8" type="text"><lText id="L3"><label>ａ</label>セルビア人は，主にローマ＝カトリックを受け入れた。</lText><br /><lText id="L4"><label>ｂ</label>チェック人は，ベーメン(ボヘミア)王国を建てた。</lText></data><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum><ref target="L3">ａ</ref>—正　<ref target="L4">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L3">ａ</ref>—正　<ref target="L4">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L3">ａ</ref>—誤　<ref target="L4">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L3">ａ</ref>—誤　<ref target="L4">ｂ</ref>—誤</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br />インドでは，<uText id="U18"><label>(6)</label>13世紀</uText>にデリーを都とするイスラム政権が成立した。ムガール帝国の<uText id="U19"><label>(7)</label>アクバル</uText>は諸宗教の融和に努めたが，<uText id="U20"><label>(8)</label>イギリスの統治下</uText>では，宗教の違いが政治的な対立に結び付けられていった。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問７</label><instruction>下線部<ref target="U18">(6)</ref>の世界の出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>第4回十字軍が，ラテン帝国を建てた。</choice>
<choice ansnum="2"><cNum>②</cNum>セルジューク朝が，バグダードに入城した。</choice>
<choice ansnum="3"><cNum>③</cNum>ヴァスコ＝ダ＝ガマが，カリカットに到達した。</choice>
<choice ansnum="4"><cNum>④</cNum>オットー1世が，ローマ皇帝の冠を受けた。</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問８</label><instruction>下線部<ref target="U19">(7)</ref>の皇帝について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><choices anscol="A17"><choice ansnum="1"><cNum>①</cNum>官僚を等級づけるマンサブダール制を整えた。</choice>
<choice ansnum="2"><cNum>②</cNum>妃の墓廟として，タージ＝マハルを建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>パーニーパットの戦いで，ロディー朝を破った。</choice>
<choice ansnum="4"><cNum>④</cNum>非イスラム教徒への人頭税(ジズヤ)を復活させた。</choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問９</label><instruction>下線部<ref target="U20">(8)</ref>のインドについて述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><choices anscol="A18"><choice ansnum="1"><cNum>①</cNum>ローラット法によって，令状なしの逮捕が認められた。</choice>
<choice ansnum="2"><cNum>②</cNum>アムリットサールで，集会の参加者にイギリス軍が発砲した。</choice>
<choice ansnum="3"><cNum>③</cNum>国民会議は，カルカッタ大会でベンガル分割令への支持を決議した。</choice>
<choice ansnum="4"><cNum>④</cNum>国民会議派は，ラホール大会で完全独立を決議した。</choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>【３】</label><instruction>土地を誰が持ち，誰が耕すかは，社会の根本にかかわる問題であった。世界史上の農業と土地について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D10" type="text"><label>Ａ</label><br /><uText id="U21"><label>(1)</label>中世の西ヨーロッパの農村</uText>では，11世紀ごろから生産力が高まり，人口が増えた。その後，西欧では農民の地位が向上したのに対して，<uText id="U22"><label>(2)</label>プロシア</uText>や<uText id="U23"><label>(3)</label>ロシア</uText>では，領主による農民の支配がかえって強められた。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問１</label><instruction>下線部<ref target="U21">(1)</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>十分の一税は，国王に納められた。</choice>
<choice ansnum="2"><cNum>②</cNum>耕地を三つに分けて順に休耕する三圃制が広まった。</choice>
<choice ansnum="3"><cNum>③</cNum>ノーフォーク農法が普及した。</choice>
<choice ansnum="4"><cNum>④</cNum>農奴には，移動の自由が認められていた。</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問２</label><instruction>下線部<ref target="U22">(2)</ref>で，農場を経営し，官僚や軍人の地位を占めた地主貴族の呼び名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>ジェントリ</choice>
<choice ansnum="2"><cNum>②</cNum>コサック</choice>
<choice ansnum="3"><cNum>③</cNum>ヨーマン</choice>
<choice ansnum="4"><cNum>④</cNum>ユンカー</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問３</label><instruction>下線部<ref target="U23">(3)</ref>やソ連の農業について述べた次の文<ref target="L5">ａ</ref>～<ref target="L8">ｄ</ref>のうち，正しいものの組合せを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><data id="D11" type="text"><lText id="L5"><label>ａ</label>アレクサンドル2世は，農奴解放令を発布した。</lText><br /><lText id="L6"><label>ｂ</label>ストルイピンは，農村共同体(ミール)の強化を図った。</lText><br /><lText id="L7"><label>ｃ</label>戦時共産主義の下で，穀物の自由な販売が認められた。</lText><br /><lText id="L8"><label>ｄ</label>第1次五か年計画の下で，農業の集団化が進められた。</lText></data><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum><ref target="L5">ａ</ref>・<ref target="L7">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L5">ａ</ref>・<ref target="L8">ｄ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L6">ｂ</ref>・<ref target="L7">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L6">ｂ</ref>・<ref target="L8">ｄ</ref></choice>
</choices>
</question>
<data id="D12" type="text"><label>Ｂ</label><br />中国では，<uText id="U24"><label>(4)</label>春秋戦国時代</uText>に家族単位の農業経営が広まった。宋代には，日照りに強い<blank id="B8"><label>ア</label></blank>が導入され，<blank id="B9"><label>イ</label></blank>と呼ばれる新興の地主層が成長した。土地の分配は，<uText id="U25"><label>(5)</label>20世紀前半の中国</uText>でも大きな政治的課題であった。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問４</label><instruction>下線部<ref target="U24">(4)</ref>の社会や経済について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum>行や作と呼ばれる同業組合が作られた。</choice>
<choice ansnum="2"><cNum>②</cNum>飛銭と呼ばれる送金手形が用いられた。</choice>
<choice ansnum="3"><cNum>③</cNum>刀銭や布銭などの青銅貨幣が用いられた。</choice>
<choice ansnum="4"><cNum>④</cNum>均輸・平準の政策が行われた。</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問５</label><instruction>文章中の空欄<ref target="B8">ア</ref>と<ref target="B9">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><choices anscol="A23"><choice ansnum="1"><cNum>①</cNum><ref target="B8">ア</ref>—占城稲　<ref target="B9">イ</ref>—佃戸</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B8">ア</ref>—占城稲　<ref target="B9">イ</ref>—形勢戸</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B8">ア</ref>—サツマイモ　<ref target="B9">イ</ref>—佃戸</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B8">ア</ref>—サツマイモ　<ref target="B9">イ</ref>—形勢戸</choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問６</label><instruction>下線部<ref target="U25">(5)</ref>について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><choices anscol="A24"><choice ansnum="1"><cNum>①</cNum>共産党は，長征を経て延安を根拠地とした。</choice>
<choice ansnum="2"><cNum>②</cNum>張作霖は，西安で蔣介石を監禁して抗日を迫った。</choice>
<choice ansnum="3"><cNum>③</cNum>孫文は，東京で中国同盟会を結成した。</choice>
<choice ansnum="4"><cNum>④</cNum>国民政府は，法幣を発行して通貨の統一を図った。</choice>
</choices>
</question>
<data id="D13" type="text"><label>Ｃ</label><br /><uText id="U26"><label>(6)</label>アメリカ大陸の先住民</uText>は，独自の作物を育てて文明を築いた。ヨーロッパ人の<uText id="U27"><label>(7)</label>植民</uText>はその土地を奪い，<uText id="U28"><label>(8)</label>19世紀のアメリカ合衆国</uText>では，広大な平原が農地や牧場に変えられていった。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問７</label><instruction>下線部<ref target="U26">(6)</ref>の文明について述べた次の文<ref target="L9">ａ</ref>と<ref target="L10">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><data id="D14" type="text"><lText id="L9"><label>ａ</label>マヤ文明では，二十進法が用いられた。</lText><br /><lText id="L10"><label>ｂ</label>アステカ王国では，鉄製の農具が普及していた。</lText></data><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum><ref target="L9">ａ</ref>—正　<ref target="L10">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L9">ａ</ref>—正　<ref target="L10">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L9">ａ</ref>—誤　<ref target="L10">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L9">ａ</ref>—誤　<ref target="L10">ｂ</ref>—誤</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問８</label><instruction>下線部<ref target="U27">(7)</ref>の活動について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>ポルトガルは，ニューアムステルダムを建設した。</choice>
<choice ansnum="2"><cNum>②</cNum>オランダは，ヴァージニア植民地を開いた。</choice>
<choice ansnum="3"><cNum>③</cNum>フランスは，ケベックを建設した。</choice>
<choice ansnum="4"><cNum>④</cNum>イギリスは，エンコミエンダ制を導入した。</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問９</label><instruction>下線部<ref target="U28">(8)</ref>で起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum>印紙法に対して，「代表なくして課税なし」の主張が掲げられた。</choice>
<choice ansnum="2"><cNum>②</cNum>憲法の修正によって，全国で女性参政権が認められた。</choice>
<choice ansnum="3"><cNum>③</cNum>公有地を開拓者に無償で与えるホームステッド法が制定された。</choice>
<choice ansnum="4"><cNum>④</cNum>労働組合の活動を規制するタフト＝ハートレー法が制定された。</choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>【４】</label><instruction>近代以降，国家の改革や建設は多くの地域で共通の課題となった。世界史上の改革と国家建設について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D15" type="text"><label>Ａ</label><br />17世紀のイギリスでは，<uText id="U29"><label>(1)</label>クロムウェル</uText>の政権と王政復古とを経て，議会を中心とする政治が確立した。ロックは<blank id="B10"><label>ア</label></blank>で抵抗権を説き，その思想は，<blank id="B11"><label>イ</label></blank>らが起草したアメリカ独立宣言に受け継がれた。19世紀には，<uText id="U30"><label>(2)</label>国民意識の高まりが芸術にも表れた</uText>。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問１</label><instruction>下線部<ref target="U29">(1)</ref>の人物が行った事柄について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum>権利の請願を受け入れた。</choice>
<choice ansnum="2"><cNum>②</cNum>首長法(国王至上法)を定めた。</choice>
<choice ansnum="3"><cNum>③</cNum>航海法を廃止した。</choice>
<choice ansnum="4"><cNum>④</cNum>アイルランドを征服した。</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B10">ア</ref>と<ref target="B11">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><choice ansnum="1"><cNum>①</cNum><ref target="B10">ア</ref>—『リヴァイアサン』　<ref target="B11">イ</ref>—ハミルトン</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B10">ア</ref>—『リヴァイアサン』　<ref target="B11">イ</ref>—ジェファソン</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B10">ア</ref>—『統治二論(市民政府二論)』　<ref target="B11">イ</ref>—ハミルトン</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B10">ア</ref>—『統治二論(市民政府二論)』　<ref target="B11">イ</ref>—ジェファソン</choice>
</choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問３</label><instruction>下線部<ref target="U30">(2)</ref>に関連して，19世紀の芸術について述べた次の文<ref target="L11">ａ</ref>と<ref target="L12">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><data id="D16" type="text"><lText id="L11"><label>ａ</label>ショパンは，ハンガリー出身の作曲家である。</lText><br /><lText id="L12"><label>ｂ</label>ゴヤは，「民衆を導く自由の女神」を描いた。</lText></data><choices anscol="A30"><choice ansnum="1"><cNum>①</cNum><ref target="L11">ａ</ref>—正　<ref target="L12">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L11">ａ</ref>—正　<ref target="L12">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L11">ａ</ref>—誤　<ref target="L12">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L11">ａ</ref>—誤　<ref target="L12">ｂ</ref>—誤</choice>
</choices>
</question>
<data id="D17" type="text"><label>Ｂ</label><br />ヨーロッパの圧力に直面した<uText id="U31"><label>(3)</label>オスマン＝トルコ</uText>では，軍事や行政の改革が試みられた。その属州の<uText id="U32"><label>(4)</label>エジプト</uText>は自立の動きを強め，帝国の東に接する<uText id="U33"><label>(5)</label>イラン</uText>でも，外国への従属に反対する運動が起こった。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問４</label><instruction>下線部<ref target="U31">(3)</ref>の帝国で起こった出来事について述べた次の文<ref target="L13">ａ</ref>～<ref target="L15">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><data id="D18" type="text"><lText id="L13"><label>ａ</label>青年トルコ革命が起こった。</lText><br /><lText id="L14"><label>ｂ</label>ギュルハネ勅令が出された。</lText><br /><lText id="L15"><label>ｃ</label>サン＝ステファノ条約が結ばれた。</lText></data><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum><ref target="L13">ａ</ref>→<ref target="L14">ｂ</ref>→<ref target="L15">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L13">ａ</ref>→<ref target="L15">ｃ</ref>→<ref target="L14">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L14">ｂ</ref>→<ref target="L13">ａ</ref>→<ref target="L15">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L14">ｂ</ref>→<ref target="L15">ｃ</ref>→<ref target="L13">ａ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L15">ｃ</ref>→<ref target="L13">ａ</ref>→<ref target="L14">ｂ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L15">ｃ</ref>→<ref target="L14">ｂ</ref>→<ref target="L13">ａ</ref></choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問５</label><instruction>下線部<ref target="U32">(4)</ref>の近現代史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><choices anscol="A32"><choice ansnum="1"><cNum>①</cNum>ウラービーは，自由将校団を率いて王政を倒した。</choice>
<choice ansnum="2"><cNum>②</cNum>サダトは，第3次中東戦争でシナイ半島を奪回した。</choice>
<choice ansnum="3"><cNum>③</cNum>メフメト＝アリーは，スエズ運河会社の株式をイギリスに売却した。</choice>
<choice ansnum="4"><cNum>④</cNum>ナセルは，スエズ運河の国有化を宣言した。</choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問６</label><instruction>下線部<ref target="U33">(5)</ref>の国について述べた次の文<ref target="L16">ａ</ref>と<ref target="L17">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><data id="D19" type="text"><lText id="L16"><label>ａ</label>カージャール朝の下で，タバコ＝ボイコット運動が起こった。</lText><br /><lText id="L17"><label>ｂ</label>ホメイニは，「白色革命」と呼ばれる近代化政策を進めた。</lText></data><choices anscol="A33"><choice ansnum="1"><cNum>①</cNum><ref target="L16">ａ</ref>—正　<ref target="L17">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L16">ａ</ref>—正　<ref target="L17">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L16">ａ</ref>—誤　<ref target="L17">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L16">ａ</ref>—誤　<ref target="L17">ｂ</ref>—誤</choice>
</choices>
</question>
<data id="D20" type="text"><label>Ｃ</label><br />第二次世界大戦後，<uText id="U34"><label>(6)</label>アフリカ</uText>では多くの国が独立した。東アジアでは，<uText id="U35"><label>(7)</label>韓国や台湾</uText>が強権的な体制の下で経済成長を遂げ，後に民主化した。一方，<uText id="U36"><label>(8)</label>ソ連</uText>では，体制を立て直そうとする改革が，国家の解体につながった。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問７</label><instruction>下線部<ref target="U34">(6)</ref>の国のうち，1960年代後半にビアフラ戦争と呼ばれる内戦が起こった国の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><choices anscol="A34"><choice ansnum="1"><cNum>①</cNum>ソマリア</choice>
<choice ansnum="2"><cNum>②</cNum>ナイジェリア</choice>
<choice ansnum="3"><cNum>③</cNum>ケニア</choice>
<choice ansnum="4"><cNum>④</cNum>ルワンダ</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問８</label><instruction>下線部<ref target="U35">(7)</ref>の戦後の歴史について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>台湾で，二・二八事件が起こった。</choice>
<choice ansnum="2"><cNum>②</cNum>光州で，民主化運動が軍によって弾圧された。</choice>
<choice ansnum="3"><cNum>③</cNum>李登輝は，台湾の民主化を進めた。</choice>
<choice ansnum="4"><cNum>④</cNum>李承晩は，日韓基本条約を結んだ。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問９</label><instruction>下線部<ref target="U36">(8)</ref>で，フルシチョフが指導者であった時期に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><choices anscol="A36"><choice ansnum="1"><cNum>①</cNum>コミンフォルムが解散された。</choice>
<choice ansnum="2"><cNum>②</cNum>グラスノスチ(情報公開)が掲げられた。</choice>
<choice ansnum="3"><cNum>③</cNum>チェコスロヴァキアへの軍事介入が行われた。</choice>
<choice ansnum="4"><cNum>④</cNum>経済相互援助会議(コメコン)が創設された。</choice>
</choices>
</question>
</question>
</exam>
