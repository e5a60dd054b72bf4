<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
practice-4<br /><title>練習問題 第4回 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>【１】</label><instruction>過去をどのように記録し，伝えるかは，時代や地域によって異なっていた。歴史の記録と解読について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br />前漢の<uText id="U1"><label>(ア)</label>武帝</uText>に仕えた司馬遷は，帝王の年代記と個人の伝記とを組み合わせた<blank id="B1"><label>Ｘ</label></blank>で歴史を叙述した。この形式は，<blank id="B2"><label>Ｙ</label></blank>の『漢書』に受け継がれた。<uText id="U2"><label>(イ)</label>後漢の滅亡から隋の統一まで</uText>の分裂期にも，多くの史書が編まれている。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>下線部<ref target="U1">(ア)</ref>の事績について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>衛氏朝鮮を滅ぼし，楽浪郡などを置いた。</choice>
<choice ansnum="2"><cNum>②</cNum>呉楚七国の乱を鎮圧した。</choice>
<choice ansnum="3"><cNum>③</cNum>蒙恬に命じて匈奴を攻撃させた。</choice>
<choice ansnum="4"><cNum>④</cNum>班超を西域都護に任命した。</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B1">Ｘ</ref>と<ref target="B2">Ｙ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum><ref target="B1">Ｘ</ref>—編年体　<ref target="B2">Ｙ</ref>—陳寿</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B1">Ｘ</ref>—編年体　<ref target="B2">Ｙ</ref>—班固</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B1">Ｘ</ref>—紀伝体　<ref target="B2">Ｙ</ref>—陳寿</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B1">Ｘ</ref>—紀伝体　<ref target="B2">Ｙ</ref>—班固</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>下線部<ref target="U2">(イ)</ref>の時期の出来事について述べた次の文<ref target="L1">ａ</ref>～<ref target="L3">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><data id="D2" type="text"><lText id="L1"><label>ａ</label>司馬睿が，建康で即位した。</lText><br /><lText id="L2"><label>ｂ</label>北魏が，東西に分裂した。</lText><br /><lText id="L3"><label>ｃ</label>晋が，呉を滅ぼした。</lText></data>
<choices anscol="A3"><choice ansnum="1"><cNum>①</cNum><ref target="L1">ａ</ref> → <ref target="L2">ｂ</ref> → <ref target="L3">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">ａ</ref> → <ref target="L3">ｃ</ref> → <ref target="L2">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L2">ｂ</ref> → <ref target="L1">ａ</ref> → <ref target="L3">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L2">ｂ</ref> → <ref target="L3">ｃ</ref> → <ref target="L1">ａ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L3">ｃ</ref> → <ref target="L1">ａ</ref> → <ref target="L2">ｂ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L3">ｃ</ref> → <ref target="L2">ｂ</ref> → <ref target="L1">ａ</ref></choice>
</choices>
</question>
<data id="D3" type="text"><label>Ｂ</label><br />忘れられた<uText id="U3"><label>(ウ)</label>古代の文字</uText>が再び読めるようになったのは，多くは19世紀以降のことである。<uText id="U4"><label>(エ)</label>ナポレオン</uText>の遠征の際に見つかった石碑は，その手掛かりの一つとなった。碑文や貨幣の研究は，<uText id="U5"><label>(オ)</label>アレクサンダー大王の死後の東方世界</uText>の姿も明らかにしてきた。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>下線部<ref target="U3">(ウ)</ref>のうち，線文字Ｂを解読した人物として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum>ローリンソン</choice>
<choice ansnum="2"><cNum>②</cNum>ヴェントリス</choice>
<choice ansnum="3"><cNum>③</cNum>シャンポリオン</choice>
<choice ansnum="4"><cNum>④</cNum>エヴァンズ</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>下線部<ref target="U4">(エ)</ref>の事績について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum>ローマ教皇と宗教協約(コンコルダート)を結んだ。</choice>
<choice ansnum="2"><cNum>②</cNum>トラファルガーの海戦で，イギリス艦隊を破った。</choice>
<choice ansnum="3"><cNum>③</cNum>アウステルリッツの戦いで，ロシア・オーストリア連合軍を破った。</choice>
<choice ansnum="4"><cNum>④</cNum>西南ドイツの諸邦に，ライン同盟を結成させた。</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>下線部<ref target="U5">(オ)</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><choices anscol="A6"><choice ansnum="1"><cNum>①</cNum>セレウコス朝から，ギリシア系のバクトリアが自立した。</choice>
<choice ansnum="2"><cNum>②</cNum>アンティゴノス朝が，エジプトを支配した。</choice>
<choice ansnum="3"><cNum>③</cNum>アルデシール1世が，パルチアを建国した。</choice>
<choice ansnum="4"><cNum>④</cNum>エピクロスが，禁欲を重んじるストア派を開いた。</choice>
</choices>
</question>
<data id="D4" type="text"><label>Ｃ</label><br />イスラム世界では，王朝の事績を伝える史書が数多く書かれた。<uText id="U6"><label>(カ)</label>セルジューク＝トルコ</uText>の時代を経てペルシア語の著述が盛んになり，<uText id="U7"><label>(キ)</label>イル汗国</uText>では，諸民族の歴史を集めた大著が編まれた。<uText id="U8"><label>(ク)</label>チムール帝国</uText>の宮廷でも，細密画で飾られた写本が作られた。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U6">(カ)</ref>の王朝について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum>トゥグリル＝ベクが，バグダードからサーマン朝を追った。</choice>
<choice ansnum="2"><cNum>②</cNum>ニザーム＝アルムルクが，各地に学院を設けた。</choice>
<choice ansnum="3"><cNum>③</cNum>マラケシュを都として，イベリア半島に進出した。</choice>
<choice ansnum="4"><cNum>④</cNum>アイバクが，デリーで王朝を開いた。</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>下線部<ref target="U7">(キ)</ref>について述べた次の文<ref target="L4">ａ</ref>と<ref target="L5">ｂ</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><data id="D5" type="text"><lText id="L4"><label>ａ</label>ガザン汗は，イスラム教を国教とした。</lText><br /><lText id="L5"><label>ｂ</label>ラシード＝ウッディーンは，『集史』を編纂した。</lText></data>
<choices anscol="A8"><choice ansnum="1"><cNum>①</cNum><ref target="L4">ａ</ref>—正　<ref target="L5">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L4">ａ</ref>—正　<ref target="L5">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L4">ａ</ref>—誤　<ref target="L5">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L4">ａ</ref>—誤　<ref target="L5">ｂ</ref>—誤</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問９</label><instruction>下線部<ref target="U8">(ク)</ref>の国について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>バイバルスが，シリアでモンゴル軍を退けた。</choice>
<choice ansnum="2"><cNum>②</cNum>ウルグ＝ベクが，サマルカンドに天文台を建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>西遼(カラ＝キタイ)によって滅ぼされた。</choice>
<choice ansnum="4"><cNum>④</cNum>グラナダに，アルハンブラ宮殿を造営した。</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>【２】</label><instruction>税や土地をめぐる問題は，しばしば政治を動かす力となった。世界史上の税と土地について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D6" type="text"><label>Ａ</label><br />唐は，はじめ成年男子に均等な負担を課したが，<uText id="U9"><label>(ア)</label>8世紀</uText>の後半，宰相<blank id="B3"><label>Ｘ</label></blank>の建議で，資産に応じて課税する方式に改めた。<uText id="U10"><label>(イ)</label>宋</uText>代には，地主が小作人に土地を耕作させる経営が広まった。明を建てた<uText id="U11"><label>(ウ)</label>朱元璋</uText>は，人と土地の把握に力を注いだ。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問１</label><instruction>下線部<ref target="U9">(ア)</ref>の世界で起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>王建が，高麗を建てた。</choice>
<choice ansnum="2"><cNum>②</cNum>オットー1世が，ローマ皇帝の冠を受けた。</choice>
<choice ansnum="3"><cNum>③</cNum>ピピンが，カロリング朝を開いた。</choice>
<choice ansnum="4"><cNum>④</cNum>クローヴィスが，アタナシウス派に改宗した。</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B3">Ｘ</ref>に入れる人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>楊炎</choice>
<choice ansnum="2"><cNum>②</cNum>商鞅</choice>
<choice ansnum="3"><cNum>③</cNum>司馬光</choice>
<choice ansnum="4"><cNum>④</cNum>黄巣</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問３</label><instruction>下線部<ref target="U10">(イ)</ref>の対外関係について述べた次の文<ref target="L6">ａ</ref>と<ref target="L7">ｂ</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><data id="D7" type="text"><lText id="L6"><label>ａ</label>北宋は，澶淵の盟で，西夏に毎年銀と絹を贈ることを約束した。</lText><br /><lText id="L7"><label>ｂ</label>靖康の変で，徽宗と欽宗が金に連れ去られた。</lText></data>
<choices anscol="A12"><choice ansnum="1"><cNum>①</cNum><ref target="L6">ａ</ref>—正　<ref target="L7">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L6">ａ</ref>—正　<ref target="L7">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L6">ａ</ref>—誤　<ref target="L7">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L6">ａ</ref>—誤　<ref target="L7">ｂ</ref>—誤</choice>
</choices>
</question>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問４</label><instruction>下線部<ref target="U11">(ウ)</ref>が皇帝として行った政策について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>中書省を廃止し，六部を皇帝に直属させた。</choice>
<choice ansnum="2"><cNum>②</cNum>民衆の教化のために六諭を定めた。</choice>
<choice ansnum="3"><cNum>③</cNum>都を南京から北京に移した。</choice>
<choice ansnum="4"><cNum>④</cNum>土地台帳である魚鱗図冊を作らせた。</choice>
</choices>
</question>
<data id="D8" type="text"><label>Ｂ</label><br /><uText id="U12"><label>(エ)</label>イスラム諸王朝の税制や土地制度</uText>は，軍隊を維持する仕組みと深く結び付いていた。インドで徴税権を手に入れた<uText id="U13"><label>(オ)</label>イギリス東インド会社</uText>も，土地からの税を最大の財源とするようになった。</data>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問５</label><instruction>下線部<ref target="U12">(エ)</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><choices anscol="A14"><choice ansnum="1"><cNum>①</cNum>ウマイヤ朝では，ハラージュと呼ばれる人頭税が課された。</choice>
<choice ansnum="2"><cNum>②</cNum>オスマン＝トルコは，官僚を等級づけるマンサブダール制を始めた。</choice>
<choice ansnum="3"><cNum>③</cNum>ブワイフ朝は，軍人に土地の徴税権を与えるイクター制を始めた。</choice>
<choice ansnum="4"><cNum>④</cNum>アッバース朝は，騎士にティマールを与える制度を始めた。</choice>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問６</label><instruction>下線部<ref target="U13">(オ)</ref>が，1757年にフランスとベンガル太守の連合軍を破った戦いとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum>プラッシーの戦い</choice>
<choice ansnum="2"><cNum>②</cNum>マイソール戦争</choice>
<choice ansnum="3"><cNum>③</cNum>ブクサールの戦い</choice>
<choice ansnum="4"><cNum>④</cNum>シク戦争</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br /><uText id="U14"><label>(カ)</label>革命前のフランス</uText>では，税の不公平に対する不満が高まっていた。<uText id="U15"><label>(キ)</label>プロシア</uText>では，敗戦をきっかけに農民の解放が始められた。20世紀の<uText id="U16"><label>(ク)</label>ロシア革命</uText>でも，土地を求める農民の動向が，その行方を左右した。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問７</label><instruction>下線部<ref target="U14">(カ)</ref>の社会について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>貴族は第一身分，聖職者は第二身分とされた。</choice>
<choice ansnum="2"><cNum>②</cNum>ケネーらが，重農主義を唱えた。</choice>
<choice ansnum="3"><cNum>③</cNum>ディドロらが，『百科全書』を刊行した。</choice>
<choice ansnum="4"><cNum>④</cNum>第三身分が，人口の9割以上を占めていた。</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問８</label><instruction>下線部<ref target="U15">(キ)</ref>の国で19世紀に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><choices anscol="A17"><choice ansnum="1"><cNum>①</cNum>ハンガリーに自治を認めて，二重帝国となった。</choice>
<choice ansnum="2"><cNum>②</cNum>フリードリヒ大王が，サン＝スーシ宮殿を建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>シュタインやハルデンベルクが，国制の改革を進めた。</choice>
<choice ansnum="4"><cNum>④</cNum>メッテルニヒが，この国の宰相として自由主義を弾圧した。</choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問９</label><instruction>下線部<ref target="U16">(ク)</ref>に関連して，次の年表に示した<ref target="B4">a</ref>～<ref target="B7">d</ref>の時期のうち，コミンテルンが創設された時期として正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><data id="D10" type="table"><tbl>
<row><cell /><cell><blank id="B4"><label>a</label></blank></cell></row>
<row><cell>1905年</cell><cell>血の日曜日事件</cell></row>
<row><cell /><cell><blank id="B5"><label>b</label></blank></cell></row>
<row><cell>1917年</cell><cell>「土地に関する布告」の採択</cell></row>
<row><cell /><cell><blank id="B6"><label>c</label></blank></cell></row>
<row><cell>1922年</cell><cell>ソヴィエト社会主義共和国連邦の成立</cell></row>
<row><cell /><cell><blank id="B7"><label>d</label></blank></cell></row>
</tbl></data>
<choices anscol="A18"><choice ansnum="1"><cNum>①</cNum><ref target="B4">a</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B5">b</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">c</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B7">d</ref></choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>【３】</label><instruction>宗教は，人々を結び付ける一方で，対立の原因ともなった。世界史上の宗教と社会について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br /><uText id="U17"><label>(ア)</label>ローマ帝国</uText>の下で広まったキリスト教は，中世の西ヨーロッパで<uText id="U18"><label>(イ)</label>法王(教皇)</uText>を頂点とする組織を築いた。各地に建てられた<uText id="U19"><label>(ウ)</label>聖堂</uText>は，文字を読めない人々に教えを伝える場でもあった。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問１</label><instruction>下線部<ref target="U17">(ア)</ref>の五賢帝の時代に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>アウグスチヌスが，『神の国』を著した。</choice>
<choice ansnum="2"><cNum>②</cNum>四帝分治制(テトラルキア)が始められた。</choice>
<choice ansnum="3"><cNum>③</cNum>アクチウムの海戦が行われた。</choice>
<choice ansnum="4"><cNum>④</cNum>帝国の領土が最大となった。</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問２</label><instruction>下線部<ref target="U18">(イ)</ref>に関する出来事が年代の古いものから順に正しく配列されているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>コンスタンツ公会議の開催→ウォルムス協約の締結→アナーニ事件</choice>
<choice ansnum="2"><cNum>②</cNum>コンスタンツ公会議の開催→アナーニ事件→ウォルムス協約の締結</choice>
<choice ansnum="3"><cNum>③</cNum>ウォルムス協約の締結→アナーニ事件→コンスタンツ公会議の開催</choice>
<choice ansnum="4"><cNum>④</cNum>アナーニ事件→ウォルムス協約の締結→コンスタンツ公会議の開催</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問３</label><instruction>下線部<ref target="U19">(ウ)</ref>に関連して，建築様式とその代表的な建物との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum>ゴシック様式—シャルトル大聖堂</choice>
<choice ansnum="2"><cNum>②</cNum>ビザンチン様式—ピサ大聖堂</choice>
<choice ansnum="3"><cNum>③</cNum>ロマネスク様式—ケルン大聖堂</choice>
<choice ansnum="4"><cNum>④</cNum>ルネサンス様式—サン＝ヴィターレ聖堂</choice>
</choices>
</question>
<data id="D12" type="text"><label>Ｂ</label><br /><uText id="U20"><label>(エ)</label>チベット</uText>では，インドから伝わった仏教が独自の発展を遂げた。<blank id="B8"><label>Ｘ</label></blank>が開いた黄帽派は，16世紀に<blank id="B9"><label>Ｙ</label></blank>の帰依を得て，モンゴルにも広まった。中国の民間では，<uText id="U21"><label>(オ)</label>宗教結社が反乱の母体となる</uText>ことも少なくなかった。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問４</label><instruction>下線部<ref target="U20">(エ)</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum>李元昊が，この地のラサにポタラ宮殿を建てた。</choice>
<choice ansnum="2"><cNum>②</cNum>乾隆帝は，この地を新疆と名付けた。</choice>
<choice ansnum="3"><cNum>③</cNum>ソンツェン＝ガンポが，この地に統一王国を建てた。</choice>
<choice ansnum="4"><cNum>④</cNum>この地の王国は，唐と新羅の連合軍に滅ぼされた。</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問５</label><instruction>文章中の空欄<ref target="B8">Ｘ</ref>と<ref target="B9">Ｙ</ref>に入れる人物の名の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><choices anscol="A23"><choice ansnum="1"><cNum>①</cNum><ref target="B8">Ｘ</ref>—パスパ　<ref target="B9">Ｙ</ref>—エセン汗</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B8">Ｘ</ref>—パスパ　<ref target="B9">Ｙ</ref>—アルタン汗</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B8">Ｘ</ref>—ツォンカパ　<ref target="B9">Ｙ</ref>—エセン汗</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B8">Ｘ</ref>—ツォンカパ　<ref target="B9">Ｙ</ref>—アルタン汗</choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問６</label><instruction>下線部<ref target="U21">(オ)</ref>に関連して，中国の民衆反乱について述べた次の文<ref target="L8">ａ</ref>と<ref target="L9">ｂ</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><data id="D13" type="text"><lText id="L8"><label>ａ</label>太平道を説いた張角は，黄巾の乱を起こした。</lText><br /><lText id="L9"><label>ｂ</label>白蓮教徒による紅巾の乱は，明の滅亡をもたらした。</lText></data>
<choices anscol="A24"><choice ansnum="1"><cNum>①</cNum><ref target="L8">ａ</ref>—正　<ref target="L9">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L8">ａ</ref>—正　<ref target="L9">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L8">ａ</ref>—誤　<ref target="L9">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L8">ａ</ref>—誤　<ref target="L9">ｂ</ref>—誤</choice>
</choices>
</question>
<data id="D14" type="text"><label>Ｃ</label><br />列強の進出に直面した地域では，宗教が人々の結集のよりどころとなった。<uText id="U22"><label>(カ)</label>西アジアや北アフリカ</uText>ではイスラムの改革が唱えられ，<uText id="U23"><label>(キ)</label>東南アジアの民族運動</uText>でも宗教団体が役割を果たした。<uText id="U24"><label>(ク)</label>パレスチナ</uText>では，聖地の帰属が政治的対立と絡み合うことになった。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問７</label><instruction>下線部<ref target="U22">(カ)</ref>の18・19世紀の歴史について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum>メフメト＝アリーは，イランでバーブ教を開いた。</choice>
<choice ansnum="2"><cNum>②</cNum>ワッハーブ派は，サウード家と結んでアラビア半島に王国を建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>アフガーニーは，パン＝スラヴ主義を唱えた。</choice>
<choice ansnum="4"><cNum>④</cNum>アルジェリアは，シャルル10世の時代にイタリアに占領された。</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問８</label><instruction>下線部<ref target="U23">(キ)</ref>について述べた文として誤りを含むものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>ファン＝ボイ＝チャウは，日本への留学運動を進めた。</choice>
<choice ansnum="2"><cNum>②</cNum>ホセ＝リサールは，ビルマでタキン党を結成した。</choice>
<choice ansnum="3"><cNum>③</cNum>スカルノは，インドネシア国民党を結成した。</choice>
<choice ansnum="4"><cNum>④</cNum>アギナルドは，フィリピンの独立を宣言した。</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問９</label><instruction>下線部<ref target="U24">(ク)</ref>をめぐる出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum>ナセルは，イスラエルと平和条約を結んだ。</choice>
<choice ansnum="2"><cNum>②</cNum>第一次世界大戦後，パレスチナはフランスの委任統治領となった。</choice>
<choice ansnum="3"><cNum>③</cNum>第3次中東戦争で，イスラエルはシナイ半島を占領した。</choice>
<choice ansnum="4"><cNum>④</cNum>アラファトは，ベギン首相とオスロ合意を結んだ。</choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>【４】</label><instruction>国家の統合と分裂は，近代以降も繰り返されてきた。世界史上の統一と独立について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D15" type="text"><label>Ａ</label><br />イベリア半島では，15世紀に二つの王国が結び付いて<uText id="U25"><label>(ア)</label>スペイン</uText>が成立した。これに対し，<uText id="U26"><label>(イ)</label>イタリアの統一</uText>は19世紀まで持ち越された。同じころ，アメリカ合衆国は<uText id="U27"><label>(ウ)</label>南北戦争</uText>による分裂の危機を経験している。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問１</label><instruction>下線部<ref target="U25">(ア)</ref>の国の16世紀の出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum>ヴァスコ＝ダ＝ガマを，インドへ派遣した。</choice>
<choice ansnum="2"><cNum>②</cNum>フェリペ2世が，ポルトガルの王位を兼ねた。</choice>
<choice ansnum="3"><cNum>③</cNum>ジブラルタルを，イギリスに割譲した。</choice>
<choice ansnum="4"><cNum>④</cNum>ブルボン家の国王が即位した。</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問２</label><instruction>下線部<ref target="U26">(イ)</ref>の過程で，千人隊(赤シャツ隊)を率いて両シチリア王国を征服した人物として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><choice ansnum="1"><cNum>①</cNum>マッツィーニ</choice>
<choice ansnum="2"><cNum>②</cNum>ダヌンツィオ</choice>
<choice ansnum="3"><cNum>③</cNum>カヴール</choice>
<choice ansnum="4"><cNum>④</cNum>ガリバルディ</choice>
</choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問３</label><instruction>下線部<ref target="U27">(ウ)</ref>の前の合衆国について述べた次の文<ref target="L10">ａ</ref>と<ref target="L11">ｂ</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><data id="D16" type="text"><lText id="L10"><label>ａ</label>南部は，保護関税政策を強く求めた。</lText><br /><lText id="L11"><label>ｂ</label>ミズーリ協定によって，全土で奴隷制が廃止された。</lText></data>
<choices anscol="A30"><choice ansnum="1"><cNum>①</cNum><ref target="L10">ａ</ref>—正　<ref target="L11">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L10">ａ</ref>—正　<ref target="L11">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L10">ａ</ref>—誤　<ref target="L11">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L10">ａ</ref>—誤　<ref target="L11">ｂ</ref>—誤</choice>
</choices>
</question>
<data id="D17" type="text"><label>Ｂ</label><br /><uText id="U28"><label>(エ)</label>辛亥革命</uText>の後，中国では軍閥の割拠が続いた。国民党の<blank id="B10"><label>Ｘ</label></blank>は1926年に<blank id="B11"><label>Ｙ</label></blank>から北伐を開始し，全国の統一を目指した。このころ，<uText id="U29"><label>(オ)</label>アジアの各地</uText>でも，民族の自立を求める動きが高まっていた。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問４</label><instruction>下線部<ref target="U28">(エ)</ref>について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>武昌での軍隊の蜂起をきっかけに，各省が独立を宣言した。</choice>
<choice ansnum="2"><cNum>②</cNum>光緒帝が退位して，清が滅亡した。</choice>
<choice ansnum="3"><cNum>③</cNum>孫文は，北京で臨時大総統に就任した。</choice>
<choice ansnum="4"><cNum>④</cNum>幹線鉄道の民営化に反対して，四川で暴動が起こった。</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問５</label><instruction>文章中の空欄<ref target="B10">Ｘ</ref>と<ref target="B11">Ｙ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><choices anscol="A32"><choice ansnum="1"><cNum>①</cNum><ref target="B10">Ｘ</ref>—張作霖　<ref target="B11">Ｙ</ref>—重慶</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B10">Ｘ</ref>—張作霖　<ref target="B11">Ｙ</ref>—広州</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B10">Ｘ</ref>—蔣介石　<ref target="B11">Ｙ</ref>—重慶</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B10">Ｘ</ref>—蔣介石　<ref target="B11">Ｙ</ref>—広州</choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問６</label><instruction>下線部<ref target="U29">(オ)</ref>で，両大戦間期に起こった出来事について述べた次の文<ref target="L12">ａ</ref>～<ref target="L15">ｄ</ref>のうち，正しいものの組合せを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><data id="D18" type="text"><lText id="L12"><label>ａ</label>アフガニスタンは，ロシアとの戦争に勝って独立を回復した。</lText><br /><lText id="L13"><label>ｂ</label>朝鮮では，三・一独立運動が起こった。</lText><br /><lText id="L14"><label>ｃ</label>イランでは，イブン＝サウードがパフレヴィー朝を開いた。</lText><br /><lText id="L15"><label>ｄ</label>タイでは，革命によって立憲君主制が成立した。</lText></data>
<choices anscol="A33"><choice ansnum="1"><cNum>①</cNum><ref target="L12">ａ</ref>・<ref target="L14">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L12">ａ</ref>・<ref target="L15">ｄ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L13">ｂ</ref>・<ref target="L14">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L13">ｂ</ref>・<ref target="L15">ｄ</ref></choice>
</choices>
</question>
<data id="D19" type="text"><label>Ｃ</label><br />第二次世界大戦後，<uText id="U30"><label>(カ)</label>アフリカ</uText>では独立国が次々に生まれた。<uText id="U31"><label>(キ)</label>ヴェトナム</uText>は，長い戦争を経て統一を果たした。一方，<uText id="U32"><label>(ク)</label>ヨーロッパ</uText>では，国家の枠を越えた統合が模索された。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問７</label><instruction>下線部<ref target="U30">(カ)</ref>の独立について述べた文として，波線部が誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><choices anscol="A34"><choice ansnum="1"><cNum>①</cNum>ガーナは，<uText id="U33">エンクルマ</uText>の指導の下で独立した。</choice>
<choice ansnum="2"><cNum>②</cNum>アンゴラは，<uText id="U34">ベルギー</uText>から独立した。</choice>
<choice ansnum="3"><cNum>③</cNum>アルジェリアでは，<uText id="U35">民族解放戦線(FLN)</uText>が独立戦争を戦った。</choice>
<choice ansnum="4"><cNum>④</cNum>1963年に，<uText id="U36">アフリカ統一機構(OAU)</uText>が結成された。</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問８</label><instruction>下線部<ref target="U31">(キ)</ref>の国で1950年代に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>アメリカ軍による北爆が始まった。</choice>
<choice ansnum="2"><cNum>②</cNum>ホー＝チ＝ミンが，民主共和国の独立を宣言した。</choice>
<choice ansnum="3"><cNum>③</cNum>ドイモイと呼ばれる改革が始まった。</choice>
<choice ansnum="4"><cNum>④</cNum>ディエンビエンフーで，フランス軍が敗れた。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問９</label><instruction>下線部<ref target="U32">(ク)</ref>の統合について述べた次の文<ref target="L16">ａ</ref>と<ref target="L17">ｂ</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><data id="D20" type="text"><lText id="L16"><label>ａ</label>シューマンの提案に基づいて，ヨーロッパ石炭鉄鋼共同体が発足した。</lText><br /><lText id="L17"><label>ｂ</label>マーストリヒト条約の発効によって，ヨーロッパ連合(EU)が成立した。</lText></data>
<choices anscol="A36"><choice ansnum="1"><cNum>①</cNum><ref target="L16">ａ</ref>—正　<ref target="L17">ｂ</ref>—正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L16">ａ</ref>—正　<ref target="L17">ｂ</ref>—誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L16">ａ</ref>—誤　<ref target="L17">ｂ</ref>—正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L16">ａ</ref>—誤　<ref target="L17">ｂ</ref>—誤</choice>
</choices>
</question>
</question>
</exam>
