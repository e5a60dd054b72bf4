<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
test-1<br /><title>模擬試験 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>【１】</label><instruction>河川は，人々に恵みと災いをもたらしてきた。世界史上の河川とその流域について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br />ティグリス川とユーフラテス川の流域では，早くから<ruby><rb>灌漑</rb><rt>かんがい</rt></ruby>農業が発達し，<uText id="U1"><label>(1)</label>シュメール人</uText>が都市国家を築いた。開放的な地形のため，この地には<uText id="U2"><label>(2)</label>様々な勢力が侵入して興亡を繰り返した</uText>。8世紀には，アッバース朝の<blank id="B1"><label>ア</label></blank>がティグリス河畔に円形の都を建設した。この都は水運によって栄えたが，13世紀に<blank id="B2"><label>イ</label></blank>の率いる軍に攻略された。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>下線部<ref target="U1">(1)</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>パピルスに「死者の書」を記した。</choice>
<choice ansnum="2"><cNum>②</cNum>ダマスクスを拠点に，内陸の中継貿易で活躍した。</choice>
<choice ansnum="3"><cNum>③</cNum>鉄製の武器を用いて，バビロン第1王朝を滅ぼした。</choice>
<choice ansnum="4"><cNum>④</cNum>六十進法を用いた。</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>下線部<ref target="U2">(2)</ref>に関連して，メソポタミアをめぐる出来事について述べた次の文<ref target="L1">ａ</ref>～<ref target="L3">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><data id="D2" type="text"><lText id="L1"><label>ａ</label>ネブカドネザル2世が，ユダ王国の住民をバビロンに連行した。</lText><br /><lText id="L2"><label>ｂ</label>カッシート人が，バビロニアを支配した。</lText><br /><lText id="L3"><label>ｃ</label>アッシリアが，オリエントの主要部を統一した。</lText></data><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum><ref target="L1">ａ</ref>→<ref target="L2">ｂ</ref>→<ref target="L3">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">ａ</ref>→<ref target="L3">ｃ</ref>→<ref target="L2">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L2">ｂ</ref>→<ref target="L1">ａ</ref>→<ref target="L3">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L2">ｂ</ref>→<ref target="L3">ｃ</ref>→<ref target="L1">ａ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L3">ｃ</ref>→<ref target="L1">ａ</ref>→<ref target="L2">ｂ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L3">ｃ</ref>→<ref target="L2">ｂ</ref>→<ref target="L1">ａ</ref></choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>文章中の空欄<ref target="B1">ア</ref>と<ref target="B2">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><choices anscol="A3"><choice ansnum="1"><cNum>①</cNum><ref target="B1">ア</ref>−マンスール　<ref target="B2">イ</ref>−バトゥ</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B1">ア</ref>−マンスール　<ref target="B2">イ</ref>−フラグ</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B1">ア</ref>−ハールーン＝アッラシード　<ref target="B2">イ</ref>−バトゥ</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B1">ア</ref>−ハールーン＝アッラシード　<ref target="B2">イ</ref>−フラグ</choice>
</choices>
</question>
<data id="D3" type="text"><label>Ｂ</label><br />黄河は，しばしば氾濫して流路を変えたため，治水は<uText id="U3"><label>(3)</label>中国の歴代王朝</uText>の重要な課題であった。大運河が黄河と長江を結ぶと，その結節点に近い開封が発展し，<uText id="U4"><label>(4)</label>北宋</uText>の都となった。江南の穀物を北へ運ぶ水路は，<uText id="U5"><label>(5)</label>19世紀</uText>に汽船による海運が広まるまで，国家の財政を支え続けた。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>下線部<ref target="U3">(3)</ref>の税制や土地制度について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum>清では，丁税を土地税に繰り込む地丁銀制が実施された。</choice>
<choice ansnum="2"><cNum>②</cNum>明では，各種の税や<ruby><rb>徭役</rb><rt>ようえき</rt></ruby>を銀に一本化して納める一条鞭法が広まった。</choice>
<choice ansnum="3"><cNum>③</cNum>北魏では，孝文帝の時代に均田制が実施された。</choice>
<choice ansnum="4"><cNum>④</cNum>唐では，安史の乱の後に，両税法に代えて租調庸制が採用された。</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>下線部<ref target="U4">(4)</ref>の時代の社会や文化について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum>『天工開物』が著された。</choice>
<choice ansnum="2"><cNum>②</cNum>トウモロコシの栽培が，山間部に広まった。</choice>
<choice ansnum="3"><cNum>③</cNum>寇謙之が，道教の教団を組織した。</choice>
<choice ansnum="4"><cNum>④</cNum>交子が，紙幣として用いられた。</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>下線部<ref target="U5">(5)</ref>の中国について述べた次の文<ref target="L4">ａ</ref>と<ref target="L5">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><data id="D4" type="text"><lText id="L4"><label>ａ</label>太平天国は，南京を占領して天京と改称した。</lText><br /><lText id="L5"><label>ｂ</label>黄埔条約によって，香港島がイギリスに割譲された。</lText></data><choices anscol="A6"><choice ansnum="1"><cNum>①</cNum><ref target="L4">ａ</ref>−正　<ref target="L5">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L4">ａ</ref>−正　<ref target="L5">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L4">ａ</ref>−誤　<ref target="L5">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L4">ａ</ref>−誤　<ref target="L5">ｂ</ref>−誤</choice>
</choices>
</question>
<data id="D5" type="text"><label>Ｃ</label><br /><uText id="U6"><label>(6)</label>ドナウ川</uText>は，ローマ帝国の時代には北方の国境をなしていた。近世以降，その中流域では<uText id="U7"><label>(7)</label>ハプスブルク家</uText>とオスマン帝国とが勢力を争った。19世紀には航行の自由が国際的に取り決められたが，<uText id="U8"><label>(8)</label>第二次世界大戦後の東欧</uText>が西側と隔てられると，流域の交流は再び制約を受けた。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U6">(6)</ref>に面している都市の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum>ベオグラード</choice>
<choice ansnum="2"><cNum>②</cNum>ワルシャワ</choice>
<choice ansnum="3"><cNum>③</cNum>プラハ</choice>
<choice ansnum="4"><cNum>④</cNum>ケルン</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>下線部<ref target="U7">(7)</ref>の君主について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><choices anscol="A8"><choice ansnum="1"><cNum>①</cNum>フェリペ2世は，プレヴェザの海戦でオスマン艦隊を破った。</choice>
<choice ansnum="2"><cNum>②</cNum>ヨーゼフ2世は，宗教寛容令を発布した。</choice>
<choice ansnum="3"><cNum>③</cNum>マリア＝テレジアは，七年戦争でシュレジエンを奪回した。</choice>
<choice ansnum="4"><cNum>④</cNum>カール5世は，金印勅書を発布した。</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問９</label><instruction>下線部<ref target="U8">(8)</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>ポーランドで，ワレサを指導者とする自主管理労組「連帯」が結成された。</choice>
<choice ansnum="2"><cNum>②</cNum>ルーマニアで，ナジ＝イムレがワルシャワ条約機構からの脱退を表明した。</choice>
<choice ansnum="3"><cNum>③</cNum>アルバニアは，中ソ対立でソ連を支持した。</choice>
<choice ansnum="4"><cNum>④</cNum>ハンガリーで，ドプチェクが自由化を進めた。</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>【２】</label><instruction>人は，様々な目的で旅をし，その見聞を書き残した。世界史上の旅と旅行者について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D6" type="text"><label>Ａ</label><br />5世紀初め，東晋の僧<blank id="B3"><label>ア</label></blank>は，戒律の原典を求めて<uText id="U9"><label>(1)</label>グプタ朝</uText>治下のインドに至った。彼はセイロン島に滞在した後，商船に乗り，<uText id="U10"><label>(2)</label>東南アジア</uText>の海域を経て帰国した。その旅行記は，当時の海上交通を知る上でも貴重である。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問１</label><instruction>文章中の空欄<ref target="B3">ア</ref>に入れる人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>法顕</choice>
<choice ansnum="2"><cNum>②</cNum>玄奘</choice>
<choice ansnum="3"><cNum>③</cNum>仏図澄</choice>
<choice ansnum="4"><cNum>④</cNum>鳩摩羅什</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問２</label><instruction>下線部<ref target="U9">(1)</ref>の時代のインドについて述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>ヴァルダマーナが，ジャイナ教を開いた。</choice>
<choice ansnum="2"><cNum>②</cNum>デリーに，クトゥブ＝ミナールが建てられた。</choice>
<choice ansnum="3"><cNum>③</cNum>ナーナクが，シク教を創始した。</choice>
<choice ansnum="4"><cNum>④</cNum>カーリダーサが，戯曲『シャクンタラー』を著した。</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問３</label><instruction>下線部<ref target="U10">(2)</ref>の王朝と，その下で造営された建造物との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><choices anscol="A12"><choice ansnum="1"><cNum>①</cNum>スコータイ朝−プランバナン寺院群</choice>
<choice ansnum="2"><cNum>②</cNum>パガン朝−アンコール＝ワット</choice>
<choice ansnum="3"><cNum>③</cNum>シャイレンドラ朝−ボロブドゥール</choice>
<choice ansnum="4"><cNum>④</cNum>陳朝−アンコール＝トム</choice>
</choices>
</question>
<data id="D7" type="text"><label>Ｂ</label><br />モロッコに生まれたイブン＝バットゥータは，<uText id="U11"><label>(3)</label>14世紀</uText>に，メッカ巡礼を手始めとして各地を旅した。彼が長い旅を続けられたのは，<uText id="U12"><label>(4)</label>イスラーム世界の学問</uText>を身に付けた者が，どこでも厚遇されたからである。最後の大旅行では，サハラ砂漠を越えて<uText id="U13"><label>(5)</label>アフリカ</uText>の内陸部を訪れている。</data>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問４</label><instruction>下線部<ref target="U11">(3)</ref>に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>デンマークなど北欧の3国が，カルマル同盟を結んだ。</choice>
<choice ansnum="2"><cNum>②</cNum>イングランドで，大憲章(マグナ＝カルタ)が定められた。</choice>
<choice ansnum="3"><cNum>③</cNum>エジプトで，アイユーブ朝が成立した。</choice>
<choice ansnum="4"><cNum>④</cNum>朝鮮で，訓民正音が制定された。</choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問５</label><instruction>下線部<ref target="U12">(4)</ref>や文芸について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><choices anscol="A14"><choice ansnum="1"><cNum>①</cNum>イブン＝ルシュドは，アリストテレスの著作に注釈を付けた。</choice>
<choice ansnum="2"><cNum>②</cNum>フワーリズミーは，代数学を発達させた。</choice>
<choice ansnum="3"><cNum>③</cNum>フィルドゥシーは，『集史』を著した。</choice>
<choice ansnum="4"><cNum>④</cNum>イブン＝シーナーは，『医学典範』を著した。</choice>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問６</label><instruction>下線部<ref target="U13">(5)</ref>の歴史について述べた次の文<ref target="L6">ａ</ref>と<ref target="L7">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><data id="D8" type="text"><lText id="L6"><label>ａ</label>アクスム王国は，ニジェール川流域で栄えた。</lText><br /><lText id="L7"><label>ｂ</label>東海岸の港市では，アラビア語の影響を受けたスワヒリ語が用いられた。</lText></data><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum><ref target="L6">ａ</ref>−正　<ref target="L7">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L6">ａ</ref>−正　<ref target="L7">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L6">ａ</ref>−誤　<ref target="L7">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L6">ａ</ref>−誤　<ref target="L7">ｂ</ref>−誤</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br />18世紀のイギリスでは，貴族の子弟が教育の仕上げとして<uText id="U14"><label>(6)</label>イタリア</uText>などを旅した。19世紀になると，<uText id="U15"><label>(7)</label>交通や通信の発達</uText>により，旅行は中産階級にも身近になった。旅行業者は，スエズ運河の開通で注目を集めた<uText id="U16"><label>(8)</label>エジプト</uText>への団体旅行も売り出した。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問７</label><instruction>下線部<ref target="U14">(6)</ref>の統一の過程について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>マッツィーニは，千人隊を率いて両シチリア王国を占領した。</choice>
<choice ansnum="2"><cNum>②</cNum>カヴールは，「青年イタリア」を結成した。</choice>
<choice ansnum="3"><cNum>③</cNum>イタリア王国は，普仏戦争に乗じてヴェネツィアを併合した。</choice>
<choice ansnum="4"><cNum>④</cNum>サルデーニャ王国は，サヴォイアとニースをフランスに譲った。</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問８</label><instruction>下線部<ref target="U15">(7)</ref>について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><choices anscol="A17"><choice ansnum="1"><cNum>①</cNum>マンチェスター・リヴァプール間に，鉄道が開通した。</choice>
<choice ansnum="2"><cNum>②</cNum>マルコーニは，電話機を発明した。</choice>
<choice ansnum="3"><cNum>③</cNum>フルトンは，蒸気船を実用化した。</choice>
<choice ansnum="4"><cNum>④</cNum>ロシアは，フランス資本を導入してシベリア鉄道の建設を進めた。</choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問９</label><instruction>下線部<ref target="U16">(8)</ref>に関連して，ワフド党を中心とする運動を受けて，エジプト王国が成立した時期は，次の年表中の<ref target="B4">ａ</ref>～<ref target="B7">ｄ</ref>のどれか。正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><data id="D10" type="table"><tbl><row><cell colspan="2"><blank id="B4"><label>ａ</label></blank></cell></row>
<row><cell>1898年</cell><cell>ファショダ事件が起こった。</cell></row>
<row><cell colspan="2"><blank id="B5"><label>ｂ</label></blank></cell></row>
<row><cell>1945年</cell><cell>アラブ連盟が結成された。</cell></row>
<row><cell colspan="2"><blank id="B6"><label>ｃ</label></blank></cell></row>
<row><cell>1956年</cell><cell>第2次中東戦争が起こった。</cell></row>
<row><cell colspan="2"><blank id="B7"><label>ｄ</label></blank></cell></row></tbl></data><choices anscol="A18"><choice ansnum="1"><cNum>①</cNum><ref target="B4">ａ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B5">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B7">ｄ</ref></choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>【３】</label><instruction>法は，それぞれの社会の秩序や理想を映し出している。世界史上の法と政治について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br /><uText id="U17"><label>(1)</label>アテネ</uText>では，慣習法が成文化されたことで，貴族による法の独占が崩れた。<uText id="U18"><label>(2)</label>共和政期のローマ</uText>でも，平民の要求によって法が公開された。ローマ法は，帝国の拡大とともに普遍的な性格を強め，後には<uText id="U19"><label>(3)</label>中世ヨーロッパの大学</uText>で熱心に研究された。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問１</label><instruction>下線部<ref target="U17">(1)</ref>の政治について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>ソロンは，財産額に応じて市民の権利と義務を定めた。</choice>
<choice ansnum="2"><cNum>②</cNum>ペリクレスは，女性に民会への参加を認めた。</choice>
<choice ansnum="3"><cNum>③</cNum>ドラコンは，陶片追放の制度を始めた。</choice>
<choice ansnum="4"><cNum>④</cNum>クレイステネスは，僭主として中小農民を保護した。</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問２</label><instruction>下線部<ref target="U18">(2)</ref>で起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>平民会の決議が，元老院の承認なしに国法となることが定められた。</choice>
<choice ansnum="2"><cNum>②</cNum>四帝分治制(テトラルキア)が始められた。</choice>
<choice ansnum="3"><cNum>③</cNum>帝国内の全自由民に，ローマ市民権が与えられた。</choice>
<choice ansnum="4"><cNum>④</cNum>コロヌスの移動が，勅令によって禁止された。</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問３</label><instruction>下線部<ref target="U19">(3)</ref>のうち，特に医学の研究で知られた南イタリアの大学として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum>パリ大学</choice>
<choice ansnum="2"><cNum>②</cNum>ボローニャ大学</choice>
<choice ansnum="3"><cNum>③</cNum>サレルノ大学</choice>
<choice ansnum="4"><cNum>④</cNum>オクスフォード大学</choice>
</choices>
</question>
<data id="D12" type="text"><label>Ｂ</label><br />戦国時代の秦は，<blank id="B8"><label>ア</label></blank>を登用して変法を行い，国力を高めた。漢代以降，法には<uText id="U20"><label>(4)</label>儒学</uText>の考え方が取り入れられ，隋唐の律令として体系化された。唐では，詔勅の草案を<blank id="B9"><label>イ</label></blank>が審議する仕組みも整えられた。こうした制度は，<uText id="U21"><label>(5)</label>周辺の諸国</uText>にも大きな影響を与えた。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問４</label><instruction>文章中の空欄<ref target="B8">ア</ref>と<ref target="B9">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum><ref target="B8">ア</ref>−蘇秦　<ref target="B9">イ</ref>−尚書省</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B8">ア</ref>−蘇秦　<ref target="B9">イ</ref>−門下省</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B8">ア</ref>−商鞅　<ref target="B9">イ</ref>−尚書省</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B8">ア</ref>−商鞅　<ref target="B9">イ</ref>−門下省</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問５</label><instruction>下線部<ref target="U20">(4)</ref>の歴史について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><choices anscol="A23"><choice ansnum="1"><cNum>①</cNum>荀子は，性悪説を唱えて礼を重視した。</choice>
<choice ansnum="2"><cNum>②</cNum>王守仁(王陽明)は，『五経正義』を編纂した。</choice>
<choice ansnum="3"><cNum>③</cNum>鄭玄は，訓詁学を大成した。</choice>
<choice ansnum="4"><cNum>④</cNum>顧炎武は，考証学の先駆者となった。</choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問６</label><instruction>下線部<ref target="U21">(5)</ref>に関連して，唐と同時代の諸国について述べた次の文<ref target="L8">ａ</ref>～<ref target="L11">ｄ</ref>のうち，正しいものの組合せを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><data id="D13" type="text"><lText id="L8"><label>ａ</label>新羅では，骨品制と呼ばれる身分制度が行われた。</lText><br /><lText id="L9"><label>ｂ</label>渤海は，開城に都を置いた。</lText><br /><lText id="L10"><label>ｃ</label>南詔は，モンゴル高原で勢力を広げた。</lText><br /><lText id="L11"><label>ｄ</label>吐蕃は，ソンツェン＝ガンポによって建てられた。</lText></data><choices anscol="A24"><choice ansnum="1"><cNum>①</cNum><ref target="L8">ａ</ref>・<ref target="L10">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L8">ａ</ref>・<ref target="L11">ｄ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L9">ｂ</ref>・<ref target="L10">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L9">ｂ</ref>・<ref target="L11">ｄ</ref></choice>
</choices>
</question>
<data id="D14" type="text"><label>Ｃ</label><br />18世紀末，<uText id="U22"><label>(6)</label>アメリカ合衆国憲法</uText>が制定され，フランスでも<uText id="U23"><label>(7)</label>革命</uText>の中で成文憲法が生まれた。憲法によって権力を制限するという考えは，やがて<uText id="U24"><label>(8)</label>アジア諸地域</uText>にも広まり，専制に対する改革運動のよりどころとなった。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問７</label><instruction>下線部<ref target="U22">(6)</ref>について述べた次の文<ref target="L12">ａ</ref>と<ref target="L13">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><data id="D15" type="text"><lText id="L12"><label>ａ</label>フィラデルフィアで開かれた会議で作成された。</lText><br /><lText id="L13"><label>ｂ</label>連邦議会，大統領，連邦最高裁判所に権力を分ける三権分立を定めた。</lText></data><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum><ref target="L12">ａ</ref>−正　<ref target="L13">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L12">ａ</ref>−正　<ref target="L13">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L12">ａ</ref>−誤　<ref target="L13">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L12">ａ</ref>−誤　<ref target="L13">ｂ</ref>−誤</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問８</label><instruction>下線部<ref target="U23">(7)</ref>に関連して，国民公会が行った事柄について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>オーストリアに宣戦して，革命戦争を始めた。</choice>
<choice ansnum="2"><cNum>②</cNum>ローマ教皇と宗教協約(コンコルダート)を結んだ。</choice>
<choice ansnum="3"><cNum>③</cNum>封建地代の無償廃止を決定した。</choice>
<choice ansnum="4"><cNum>④</cNum>人権宣言を採択した。</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問９</label><instruction>下線部<ref target="U24">(8)</ref>の立憲運動について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum>タイでは，ラーマ5世の治世に立憲革命が起こった。</choice>
<choice ansnum="2"><cNum>②</cNum>イランでは，サファヴィー朝の下で立憲革命が起こった。</choice>
<choice ansnum="3"><cNum>③</cNum>清は，憲法大綱を発表し，国会の開設を約束した。</choice>
<choice ansnum="4"><cNum>④</cNum>オスマン帝国では，セリム3世の下でミドハト憲法が発布された。</choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>【４】</label><instruction>作物や資源は，遠く離れた地域を結び付けてきた。世界史上の産物と交易について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D16" type="text"><label>Ａ</label><br />ジャガイモは<uText id="U25"><label>(1)</label>アンデス地方</uText>を原産地とする。この地を征服したスペイン人は，<blank id="B10"><label>ア</label></blank>銀山を開発した。アメリカ大陸の銀は，メキシコの<blank id="B11"><label>イ</label></blank>からガレオン船でアジアへも運ばれた。19世紀に独立した後も，<uText id="U26"><label>(2)</label>ラテンアメリカ諸国</uText>の多くは一次産品の輸出に依存した。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問１</label><instruction>下線部<ref target="U25">(1)</ref>に栄えたインカ帝国について述べた次の文<ref target="L14">ａ</ref>と<ref target="L15">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><data id="D17" type="text"><lText id="L14"><label>ａ</label>テノチティトランを都とした。</lText><br /><lText id="L15"><label>ｂ</label>コルテスによって滅ぼされた。</lText></data><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum><ref target="L14">ａ</ref>−正　<ref target="L15">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L14">ａ</ref>−正　<ref target="L15">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L14">ａ</ref>−誤　<ref target="L15">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L14">ａ</ref>−誤　<ref target="L15">ｂ</ref>−誤</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B10">ア</ref>と<ref target="B11">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><choice ansnum="1"><cNum>①</cNum><ref target="B10">ア</ref>−ポトシ　<ref target="B11">イ</ref>−ハバナ</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B10">ア</ref>−ポトシ　<ref target="B11">イ</ref>−アカプルコ</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B10">ア</ref>−サカテカス　<ref target="B11">イ</ref>−ハバナ</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B10">ア</ref>−サカテカス　<ref target="B11">イ</ref>−アカプルコ</choice>
</choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問３</label><instruction>下線部<ref target="U26">(2)</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><choices anscol="A30"><choice ansnum="1"><cNum>①</cNum>メキシコでは，マデロらの革命でディアス政権が倒された。</choice>
<choice ansnum="2"><cNum>②</cNum>チリでは，アジェンデがクーデタでピノチェト政権を倒した。</choice>
<choice ansnum="3"><cNum>③</cNum>ハイチは，スペインから独立した。</choice>
<choice ansnum="4"><cNum>④</cNum>アルゼンチンでは，ヴァルガスが大統領となった。</choice>
</choices>
</question>
<data id="D18" type="text"><label>Ｂ</label><br />香辛料を求めてアジアに進出した<uText id="U27"><label>(3)</label>ヨーロッパ諸国</uText>の中で，17世紀に優位に立ったのは<uText id="U28"><label>(4)</label>オランダ</uText>であった。やがて人気の商品が綿布や茶に移ると，イギリスが台頭し，<uText id="U29"><label>(5)</label>インドの植民地化</uText>を進めていった。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問４</label><instruction>下線部<ref target="U27">(3)</ref>がアジアに築いた拠点のうち，フランスの拠点となった都市の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>カルカッタ</choice>
<choice ansnum="2"><cNum>②</cNum>マドラス</choice>
<choice ansnum="3"><cNum>③</cNum>ゴア</choice>
<choice ansnum="4"><cNum>④</cNum>ポンディシェリ</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問５</label><instruction>下線部<ref target="U28">(4)</ref>の国がアジアで行った事柄について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><choices anscol="A32"><choice ansnum="1"><cNum>①</cNum>マカオに居住権を得た。</choice>
<choice ansnum="2"><cNum>②</cNum>ペナン・マラッカ・シンガポールを海峡植民地とした。</choice>
<choice ansnum="3"><cNum>③</cNum>ジャワ島で，強制栽培制度を実施した。</choice>
<choice ansnum="4"><cNum>④</cNum>カンボジアを保護国とした。</choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問６</label><instruction>下線部<ref target="U29">(5)</ref>の過程について述べた次の文<ref target="L16">ａ</ref>～<ref target="L18">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><data id="D19" type="text"><lText id="L16"><label>ａ</label>シク戦争の結果，パンジャーブ地方が併合された。</lText><br /><lText id="L17"><label>ｂ</label>ヴィクトリア女王が，インド皇帝に即位した。</lText><br /><lText id="L18"><label>ｃ</label>東インド会社が，ベンガルなどの徴税権を獲得した。</lText></data><choices anscol="A33"><choice ansnum="1"><cNum>①</cNum><ref target="L16">ａ</ref>→<ref target="L17">ｂ</ref>→<ref target="L18">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L16">ａ</ref>→<ref target="L18">ｃ</ref>→<ref target="L17">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L17">ｂ</ref>→<ref target="L16">ａ</ref>→<ref target="L18">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L17">ｂ</ref>→<ref target="L18">ｃ</ref>→<ref target="L16">ａ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L18">ｃ</ref>→<ref target="L16">ａ</ref>→<ref target="L17">ｂ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L18">ｃ</ref>→<ref target="L17">ｂ</ref>→<ref target="L16">ａ</ref></choice>
</choices>
</question>
<data id="D20" type="text"><label>Ｃ</label><br />20世紀には，石油が石炭に代わる主要なエネルギー源となった。<uText id="U30"><label>(6)</label>西アジア</uText>の油田は欧米の企業に支配されたが，産油国は次第に発言力を強めた。<uText id="U31"><label>(7)</label>1970年代</uText>の原油価格の高騰は，<uText id="U32"><label>(8)</label>世界経済</uText>の在り方を大きく変えた。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問７</label><instruction>下線部<ref target="U30">(6)</ref>の20世紀の歴史について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><choices anscol="A34"><choice ansnum="1"><cNum>①</cNum>トルコでは，ムスタファ＝ケマルがローマ字を採用した。</choice>
<choice ansnum="2"><cNum>②</cNum>イラクでは，モサデグが石油の国有化を行った。</choice>
<choice ansnum="3"><cNum>③</cNum>イブン＝サウードは，サウジアラビア王国を建てた。</choice>
<choice ansnum="4"><cNum>④</cNum>シリアは，フランスの委任統治領となった。</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問８</label><instruction>下線部<ref target="U31">(7)</ref>に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>アメリカ合衆国が，ドルと金との交換停止を発表した。</choice>
<choice ansnum="2"><cNum>②</cNum>チェルノブイリ原子力発電所で，事故が起こった。</choice>
<choice ansnum="3"><cNum>③</cNum>南アフリカ共和国で，マンデラが大統領となった。</choice>
<choice ansnum="4"><cNum>④</cNum>部分的核実験禁止条約が結ばれた。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問９</label><instruction>下線部<ref target="U32">(8)</ref>に関連して，国際的な経済協力について述べた次の文<ref target="L19">ａ</ref>と<ref target="L20">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><data id="D21" type="text"><lText id="L19"><label>ａ</label>ヨーロッパ自由貿易連合(EFTA)は，フランスを中心に結成された。</lText><br /><lText id="L20"><label>ｂ</label>世界貿易機関(WTO)は，GATTを引き継いで発足した。</lText></data><choices anscol="A36"><choice ansnum="1"><cNum>①</cNum><ref target="L19">ａ</ref>−正　<ref target="L20">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L19">ａ</ref>−正　<ref target="L20">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L19">ａ</ref>−誤　<ref target="L20">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L19">ａ</ref>−誤　<ref target="L20">ｂ</ref>−誤</choice>
</choices>
</question>
</question>
</exam>
