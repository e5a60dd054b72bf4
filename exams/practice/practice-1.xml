<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
practice-1<br /><title>練習問題 第1回 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>【１】</label><instruction>水は，人々の暮らしを支えるとともに，遠く離れた土地を結び付けてきた。世界史上の河川や運河について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br />雨の少ない西アジアや北アフリカでは，大河の水をいかに利用するかが社会の存続を左右した。<uText id="U1"><label>(1)</label>メソポタミア</uText>の王たちは，水路の開削を自らの功績として誇った。ナイル川流域では，増水の時期を知るために暦が整えられ，豊かな収穫は<uText id="U2"><label>(2)</label>プトレマイオス朝</uText>の富の源ともなった。10世紀にこの地を征服した<blank id="B1"><label>ア</label></blank>は，新都カイロを建設し，紅海経由の交易を盛んにした。13世紀以降には，<blank id="B2"><label>イ</label></blank>と呼ばれるムスリム商人が，ナイル川の水運も利用して香辛料を運んだ。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>下線部<ref target="U1">(1)</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>カッシート人は，ユダ王国を滅ぼして住民を連れ去った。</choice>
<choice ansnum="2"><cNum>②</cNum>シュメール人は，ウルやウルクなどの都市国家を建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>アッシリアは，スサを都としてオリエントを統一した。</choice>
<choice ansnum="4"><cNum>④</cNum>アッカド人は，バビロン第1王朝を建てた。</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>下線部<ref target="U2">(2)</ref>の時代のエジプトについて述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum>シリア方面から，ヒクソスが侵入した。</choice>
<choice ansnum="2"><cNum>②</cNum>都が，テル＝エル＝アマルナに移された。</choice>
<choice ansnum="3"><cNum>③</cNum>都に，ムセイオンと呼ばれる研究所が設けられた。</choice>
<choice ansnum="4"><cNum>④</cNum>ギザに，クフ王のピラミッドが築かれた。</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>文章中の空欄<ref target="B1">ア</ref>と<ref target="B2">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><choices anscol="A3"><choice ansnum="1"><cNum>①</cNum><ref target="B1">ア</ref>−アイユーブ朝　<ref target="B2">イ</ref>−カーリミー商人</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B1">ア</ref>−アイユーブ朝　<ref target="B2">イ</ref>−ソグド商人</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B1">ア</ref>−ファーティマ朝　<ref target="B2">イ</ref>−カーリミー商人</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B1">ア</ref>−ファーティマ朝　<ref target="B2">イ</ref>−ソグド商人</choice>
</choices>
</question>
<data id="D2" type="text"><label>Ｂ</label><br />中国では，政治の中心である華北と，<uText id="U3"><label>(3)</label>南朝</uText>の下で開発が進んだ江南とを結ぶことが，統一王朝の課題となった。隋が完成させた大運河はこれに応えるものであり，黄河との接点に近い開封は，<uText id="U4"><label>(4)</label>北宋</uText>の都として繁栄した。<uText id="U5"><label>(5)</label>元</uText>は，運河を改修するとともに，海路も用いて江南の穀物を都へ運んだ。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>下線部<ref target="U3">(3)</ref>の梁の時代に，昭明太子が編纂した詩文集の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum>『文選』</choice>
<choice ansnum="2"><cNum>②</cNum>『詩経』</choice>
<choice ansnum="3"><cNum>③</cNum>『楚辞』</choice>
<choice ansnum="4"><cNum>④</cNum>『五経正義』</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>下線部<ref target="U4">(4)</ref>の時代の社会や経済について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum>行や作と呼ばれる同業組合が活動した。</choice>
<choice ansnum="2"><cNum>②</cNum>一条鞭法によって，税や徭役が銀納に一本化された。</choice>
<choice ansnum="3"><cNum>③</cNum>交子と呼ばれる紙幣が用いられた。</choice>
<choice ansnum="4"><cNum>④</cNum>日照りに強い占城稲が，江南に広められた。</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>下線部<ref target="U5">(5)</ref>の時代の文化について述べた次の文<ref target="L1">ａ</ref>と<ref target="L2">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><data id="D3" type="text"><lText id="L1"><label>ａ</label>郭守敬が，イスラーム天文学の影響を受けて授時暦を作った。</lText><br /><lText id="L2"><label>ｂ</label>チベット文字を基にして，パスパ文字が作られた。</lText></data>
<choices anscol="A6"><choice ansnum="1"><cNum>①</cNum><ref target="L1">ａ</ref>−正　<ref target="L2">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">ａ</ref>−正　<ref target="L2">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L1">ａ</ref>−誤　<ref target="L2">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L1">ａ</ref>−誤　<ref target="L2">ｂ</ref>−誤</choice>
</choices>
</question>
<data id="D4" type="text"><label>Ｃ</label><br />近代の運河は，世界の航路を大きく変えた。<uText id="U6"><label>(6)</label>スエズ運河</uText>が開通すると，ヨーロッパからアジアへ向かう船は<uText id="U7"><label>(7)</label>アフリカ南端</uText>を回る必要がなくなった。また，パナマ運河の建設は，<uText id="U8"><label>(8)</label>アメリカ合衆国がカリブ海地域への影響力を強める</uText>動きと一体のものであった。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U6">(6)</ref>をめぐる出来事について述べた次の文<ref target="L3">ａ</ref>～<ref target="L5">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><data id="D5" type="text"><lText id="L3"><label>ａ</label>ナセルが，運河の国有化を宣言した。</lText><br /><lText id="L4"><label>ｂ</label>ウラービーの運動を鎮圧したイギリスが，運河地帯を占領した。</lText><br /><lText id="L5"><label>ｃ</label>イギリスが，エジプトから運河会社の株式を買収した。</lText></data>
<choices anscol="A7"><choice ansnum="1"><cNum>①</cNum><ref target="L3">ａ</ref> → <ref target="L4">ｂ</ref> → <ref target="L5">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L3">ａ</ref> → <ref target="L5">ｃ</ref> → <ref target="L4">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L4">ｂ</ref> → <ref target="L3">ａ</ref> → <ref target="L5">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L4">ｂ</ref> → <ref target="L5">ｃ</ref> → <ref target="L3">ａ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L5">ｃ</ref> → <ref target="L3">ａ</ref> → <ref target="L4">ｂ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L5">ｃ</ref> → <ref target="L4">ｂ</ref> → <ref target="L3">ａ</ref></choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>下線部<ref target="U7">(7)</ref>に関連して，アフリカ南部の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><choices anscol="A8"><choice ansnum="1"><cNum>①</cNum>オランダ東インド会社が，ケープ植民地を築いた。</choice>
<choice ansnum="2"><cNum>②</cNum>ブール人は，南アフリカ戦争でフランスに敗れた。</choice>
<choice ansnum="3"><cNum>③</cNum>マンデラ政権が，アパルトヘイトを法制化した。</choice>
<choice ansnum="4"><cNum>④</cNum>カブラルが，ヨーロッパ人として初めて喜望峰に到達した。</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問９</label><instruction>下線部<ref target="U8">(8)</ref>に関連して，この地域の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>アメリカ合衆国は，米西戦争の結果，プエルトリコを獲得した。</choice>
<choice ansnum="2"><cNum>②</cNum>パナマは，アメリカ合衆国の支援でメキシコから独立した。</choice>
<choice ansnum="3"><cNum>③</cNum>バティスタは，カストロ政権を倒してキューバ革命を達成した。</choice>
<choice ansnum="4"><cNum>④</cNum>ハイチは，スペインから独立して黒人共和国となった。</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>【２】</label><instruction>知識は，書き写され，翻訳され，印刷されることで広まった。世界史上の書物と言語について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D6" type="text"><label>Ａ</label><br />インドでは，聖典は長い間，口伝えによって受け継がれた。<uText id="U9"><label>(1)</label>グプタ朝</uText>の時代にはサンスクリット語の文学が栄え，5世紀に創建されたナーランダー僧院には，やがて<uText id="U10"><label>(2)</label>各地から僧が集まった</uText>。インドの文字や物語は，海を越えて<uText id="U11"><label>(3)</label>東南アジア</uText>にも伝えられた。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問１</label><instruction>下線部<ref target="U9">(1)</ref>の時代に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>デリーに，クトゥブ＝ミナールが建てられた。</choice>
<choice ansnum="2"><cNum>②</cNum>ナーナクが，シク教を開いた。</choice>
<choice ansnum="3"><cNum>③</cNum>ヴァルダマーナが，ジャイナ教を開いた。</choice>
<choice ansnum="4"><cNum>④</cNum>カーリダーサが，戯曲『シャクンタラー』を著した。</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問２</label><instruction>下線部<ref target="U10">(2)</ref>に関連して，海路でインドに赴き，『南海寄帰内法伝』を著した僧の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>義浄</choice>
<choice ansnum="2"><cNum>②</cNum>玄奘</choice>
<choice ansnum="3"><cNum>③</cNum>仏図澄</choice>
<choice ansnum="4"><cNum>④</cNum>法顕</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問３</label><instruction>下線部<ref target="U11">(3)</ref>の文化について述べた文として，波線部の誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><choices anscol="A12"><choice ansnum="1"><cNum>①</cNum>陳朝では，漢字を基にした<uText id="U12">字喃(チュノム)</uText>が用いられた。</choice>
<choice ansnum="2"><cNum>②</cNum>パガン朝では，<uText id="U13">上座部仏教</uText>が広まった。</choice>
<choice ansnum="3"><cNum>③</cNum>アンコール＝ワットは，<uText id="U14">スールヤヴァルマン2世</uText>によって造営された。</choice>
<choice ansnum="4"><cNum>④</cNum>ボロブドゥールは，ジャワ島に築かれた<uText id="U15">ヒンドゥー教</uText>の寺院である。</choice>
</choices>
</question>
<data id="D7" type="text"><label>Ｂ</label><br /><uText id="U16"><label>(4)</label>アッバース朝</uText>の都に設けられた知恵の館では，ギリシア語の文献が次々とアラビア語に訳された。これを土台に<uText id="U17"><label>(5)</label>イスラーム世界の学問</uText>は大きく発展した。その成果は，イベリア半島の<blank id="B3"><label>ア</label></blank>などでラテン語に翻訳され，『神学大全』を著した<blank id="B4"><label>イ</label></blank>らの思索にも影響を与えた。</data>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問４</label><instruction>下線部<ref target="U16">(4)</ref>の王朝について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>ニハーヴァンドの戦いで，ササン朝の軍を破った。</choice>
<choice ansnum="2"><cNum>②</cNum>ムアーウィヤによって開かれた。</choice>
<choice ansnum="3"><cNum>③</cNum>ティムールの攻撃を受けて滅亡した。</choice>
<choice ansnum="4"><cNum>④</cNum>タラス河畔の戦いで，唐の軍を破った。</choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問５</label><instruction>下線部<ref target="U17">(5)</ref>について述べた次の文<ref target="L6">ａ</ref>と<ref target="L7">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><data id="D8" type="text"><lText id="L6"><label>ａ</label>イブン＝シーナーは，『医学典範』を著した。</lText><br /><lText id="L7"><label>ｂ</label>フワーリズミーは，『世界史序説』で王朝の興亡を論じた。</lText></data>
<choices anscol="A14"><choice ansnum="1"><cNum>①</cNum><ref target="L6">ａ</ref>−正　<ref target="L7">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L6">ａ</ref>−正　<ref target="L7">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L6">ａ</ref>−誤　<ref target="L7">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L6">ａ</ref>−誤　<ref target="L7">ｂ</ref>−誤</choice>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問６</label><instruction>文章中の空欄<ref target="B3">ア</ref>と<ref target="B4">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum><ref target="B3">ア</ref>−トレド　<ref target="B4">イ</ref>−トマス＝アクィナス</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B3">ア</ref>−トレド　<ref target="B4">イ</ref>−アンセルムス</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B3">ア</ref>−パレルモ　<ref target="B4">イ</ref>−トマス＝アクィナス</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B3">ア</ref>−パレルモ　<ref target="B4">イ</ref>−アンセルムス</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br />活版印刷術は，論争の在り方を一変させた。<uText id="U18"><label>(6)</label>宗教改革</uText>の際には，安価な小冊子が民衆の間に出回った。<uText id="U19"><label>(7)</label>18世紀のヨーロッパ</uText>では，新聞や雑誌を読んで議論する人々が増え，権力者は検閲によってこれに対抗した。<uText id="U20"><label>(8)</label>ロシア</uText>でも，厳しい統制の下で，文学が社会批判の役割を担った。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問７</label><instruction>下線部<ref target="U18">(6)</ref>について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>アウクスブルクの和議で，カルヴァン派が公認された。</choice>
<choice ansnum="2"><cNum>②</cNum>メアリ1世は，首長法(国王至上法)を定めてイギリス国教会を創始した。</choice>
<choice ansnum="3"><cNum>③</cNum>ツヴィングリは，チューリヒで改革を始めた。</choice>
<choice ansnum="4"><cNum>④</cNum>ルターは，『キリスト教綱要』で予定説を唱えた。</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問８</label><instruction>下線部<ref target="U19">(7)</ref>で著された書物について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><choices anscol="A17"><choice ansnum="1"><cNum>①</cNum>アダム＝スミスが，『諸国民の富』で自由な経済活動を説いた。</choice>
<choice ansnum="2"><cNum>②</cNum>モンテスキューが，『法の精神』で権力の分立を説いた。</choice>
<choice ansnum="3"><cNum>③</cNum>ルソーが，『社会契約論』で人民主権を説いた。</choice>
<choice ansnum="4"><cNum>④</cNum>ホッブズが，『リヴァイアサン』で国家主権の絶対性を説いた。</choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問９</label><instruction>下線部<ref target="U20">(8)</ref>に関連して，次の年表に示した<ref target="B5">ａ</ref>～<ref target="B8">ｄ</ref>の時期のうち，農奴解放令が出された時期として正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><data id="D10" type="table"><tbl>
<row><cell colspan="2"><blank id="B5"><label>ａ</label></blank></cell></row>
<row><cell>1825年</cell><cell>デカブリストの乱が起こった。</cell></row>
<row><cell colspan="2"><blank id="B6"><label>ｂ</label></blank></cell></row>
<row><cell>1853年</cell><cell>クリミア戦争が始まった。</cell></row>
<row><cell colspan="2"><blank id="B7"><label>ｃ</label></blank></cell></row>
<row><cell>1881年</cell><cell>アレクサンドル2世が暗殺された。</cell></row>
<row><cell colspan="2"><blank id="B8"><label>ｄ</label></blank></cell></row>
</tbl></data>
<choices anscol="A18"><choice ansnum="1"><cNum>①</cNum><ref target="B5">ａ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B6">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B7">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B8">ｄ</ref></choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>【３】</label><instruction>貨幣や金属の動きからは，社会の仕組みや地域間のつながりが見えてくる。世界史上の貨幣と鉱産資源について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br />小アジアの<blank id="B9"><label>ア</label></blank>で前7世紀に造られ始めた金属貨幣は，まもなくギリシア世界に広まった。<uText id="U21"><label>(1)</label>アテネ</uText>は，領内の銀山からの収入で艦隊を建造した。ローマでは，貨幣に刻まれた肖像が皇帝の姿を属州に伝え，<uText id="U22"><label>(2)</label>コンスタンティヌス帝</uText>が発行した金貨は，後世まで地中海の交易で信用を保った。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問１</label><instruction>文章中の空欄<ref target="B9">ア</ref>に入れる国の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>ミタンニ</choice>
<choice ansnum="2"><cNum>②</cNum>バクトリア</choice>
<choice ansnum="3"><cNum>③</cNum>メディア</choice>
<choice ansnum="4"><cNum>④</cNum>リディア</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問２</label><instruction>下線部<ref target="U21">(1)</ref>の政治について述べた次の文<ref target="L8">ａ</ref>～<ref target="L10">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><data id="D12" type="text"><lText id="L8"><label>ａ</label>クレイステネスが，部族制の改革を行った。</lText><br /><lText id="L9"><label>ｂ</label>ドラコンが，慣習法を成文化した。</lText><br /><lText id="L10"><label>ｃ</label>ペイシストラトスが，僭主として権力を握った。</lText></data>
<choices anscol="A20"><choice ansnum="1"><cNum>①</cNum><ref target="L8">ａ</ref> → <ref target="L9">ｂ</ref> → <ref target="L10">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L9">ｂ</ref> → <ref target="L10">ｃ</ref> → <ref target="L8">ａ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L10">ｃ</ref> → <ref target="L8">ａ</ref> → <ref target="L9">ｂ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L10">ｃ</ref> → <ref target="L9">ｂ</ref> → <ref target="L8">ａ</ref></choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問３</label><instruction>下線部<ref target="U22">(2)</ref>の事績について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum>帝国内の全自由民にローマ市民権を与えた。</choice>
<choice ansnum="2"><cNum>②</cNum>ダキアを征服して属州とした。</choice>
<choice ansnum="3"><cNum>③</cNum>ニケーア公会議を開いた。</choice>
<choice ansnum="4"><cNum>④</cNum>キリスト教を国教とした。</choice>
</choices>
</question>
<data id="D13" type="text"><label>Ｂ</label><br /><uText id="U23"><label>(3)</label>西アフリカ</uText>の金は，ラクダの隊商によって地中海沿岸へ運ばれた。16世紀になると，<uText id="U24"><label>(4)</label>アメリカ大陸の先住民の国家</uText>を倒したスペインが銀山を開発し，大量の銀が<uText id="U25"><label>(5)</label>アジアの港市</uText>にも流れ込んだ。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問４</label><instruction>下線部<ref target="U23">(3)</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum>マリ王国のマンサ＝ムーサは，メッカへの巡礼を行った。</choice>
<choice ansnum="2"><cNum>②</cNum>ガーナ王国は，マムルーク朝の攻撃を受けて衰えた。</choice>
<choice ansnum="3"><cNum>③</cNum>ソンガイ王国は，ザンベジ川の流域を支配した。</choice>
<choice ansnum="4"><cNum>④</cNum>トンブクトゥは，アクスム王国の都として栄えた。</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問５</label><instruction>下線部<ref target="U24">(4)</ref>について述べた次の文<ref target="L11">ａ</ref>と<ref target="L12">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><data id="D14" type="text"><lText id="L11"><label>ａ</label>アステカ王国は，クスコを都とした。</lText><br /><lText id="L12"><label>ｂ</label>インカ帝国では，キープによって数量が記録された。</lText></data>
<choices anscol="A23"><choice ansnum="1"><cNum>①</cNum><ref target="L11">ａ</ref>−正　<ref target="L12">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L11">ａ</ref>−正　<ref target="L12">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L11">ａ</ref>−誤　<ref target="L12">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L11">ａ</ref>−誤　<ref target="L12">ｂ</ref>−誤</choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問６</label><instruction>下線部<ref target="U25">(5)</ref>に関連して，ヨーロッパの国と，その国が17世紀にアジアで拠点とした都市との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><choices anscol="A24"><choice ansnum="1"><cNum>①</cNum>スペイン−ゴア</choice>
<choice ansnum="2"><cNum>②</cNum>オランダ−バタヴィア</choice>
<choice ansnum="3"><cNum>③</cNum>ポルトガル−マニラ</choice>
<choice ansnum="4"><cNum>④</cNum>フランス−マドラス</choice>
</choices>
</question>
<data id="D15" type="text"><label>Ｃ</label><br />19世紀には，<uText id="U26"><label>(6)</label>イギリス</uText>を中心に，通貨の価値を金で裏付ける制度が広まった。しかし，<uText id="U27"><label>(7)</label>1930年代</uText>には，各国が相次いでこの制度を離れた。<uText id="U28"><label>(8)</label>第二次世界大戦後の国際経済</uText>は，金との交換を保証されたドルを軸に再建されることになった。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問７</label><instruction>下線部<ref target="U26">(6)</ref>で19世紀に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum>イングランド銀行が設立された。</choice>
<choice ansnum="2"><cNum>②</cNum>オランダの中継貿易に打撃を与えるため，航海法が制定された。</choice>
<choice ansnum="3"><cNum>③</cNum>選挙法の改正によって，女性に国政の選挙権が認められた。</choice>
<choice ansnum="4"><cNum>④</cNum>コブデンやブライトの運動を背景に，穀物法が廃止された。</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問８</label><instruction>下線部<ref target="U27">(7)</ref>に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>ドイツで，レンテンマルクの発行が始まった。</choice>
<choice ansnum="2"><cNum>②</cNum>ソ連で，新経済政策(ネップ)が始まった。</choice>
<choice ansnum="3"><cNum>③</cNum>アメリカ合衆国で，マーシャル＝プランが発表された。</choice>
<choice ansnum="4"><cNum>④</cNum>中国で，国民政府が法幣を発行して通貨の統一を進めた。</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問９</label><instruction>下線部<ref target="U28">(8)</ref>について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum>国際通貨基金(IMF)は，為替の安定を目的として設立された。</choice>
<choice ansnum="2"><cNum>②</cNum>ケネディ大統領は，ドルと金との交換停止を発表した。</choice>
<choice ansnum="3"><cNum>③</cNum>GATTを引き継いで，世界貿易機関(WTO)が発足した。</choice>
<choice ansnum="4"><cNum>④</cNum>第4次中東戦争をきっかけに，第1次石油危機が起こった。</choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>【４】</label><instruction>国家の境界は，しばしば異なる人々が出会う場でもあった。世界史上の境界と辺境について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D16" type="text"><label>Ａ</label><br />長城の北に広がる草原では，<uText id="U29"><label>(1)</label>騎馬遊牧民</uText>が次々に国家を建てた。10世紀に<blank id="B10"><label>ア</label></blank>が建てた遼は，<blank id="B11"><label>イ</label></blank>の建国を助けた見返りに燕雲十六州を獲得し，農耕民をも治めた。後に<uText id="U30"><label>(2)</label>清</uText>が内陸アジアの広い範囲を支配すると，長城は国境としての意味を失った。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問１</label><instruction>下線部<ref target="U29">(1)</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum>鮮卑の拓跋氏は，西夏を建ててモンゴル高原を統一した。</choice>
<choice ansnum="2"><cNum>②</cNum>ウイグルは，柔然に攻められて四散した。</choice>
<choice ansnum="3"><cNum>③</cNum>突厥は，ササン朝と結んでエフタルを滅ぼした。</choice>
<choice ansnum="4"><cNum>④</cNum>匈奴の冒頓単于は，後漢の光武帝を破った。</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B10">ア</ref>と<ref target="B11">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><choice ansnum="1"><cNum>①</cNum><ref target="B10">ア</ref>−完顔阿骨打　<ref target="B11">イ</ref>−後晋</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B10">ア</ref>−完顔阿骨打　<ref target="B11">イ</ref>−後周</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B10">ア</ref>−耶律阿保機　<ref target="B11">イ</ref>−後晋</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B10">ア</ref>−耶律阿保機　<ref target="B11">イ</ref>−後周</choice>
</choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問３</label><instruction>下線部<ref target="U30">(2)</ref>の対外関係や統治について述べた次の文<ref target="L13">ａ</ref>と<ref target="L14">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><data id="D17" type="text"><lText id="L13"><label>ａ</label>雍正帝は，ロシアとネルチンスク条約を結んだ。</lText><br /><lText id="L14"><label>ｂ</label>モンゴルやチベットは，都護府によって統轄された。</lText></data>
<choices anscol="A30"><choice ansnum="1"><cNum>①</cNum><ref target="L13">ａ</ref>−正　<ref target="L14">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L13">ａ</ref>−正　<ref target="L14">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L13">ａ</ref>−誤　<ref target="L14">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L13">ａ</ref>−誤　<ref target="L14">ｂ</ref>−誤</choice>
</choices>
</question>
<data id="D18" type="text"><label>Ｂ</label><br /><uText id="U31"><label>(3)</label>カール大帝</uText>は，領土の周縁に辺境伯を置いて外敵に備えた。その後，<uText id="U32"><label>(4)</label>中世の西ヨーロッパ</uText>では，農業生産と人口の増加を背景に，開墾や植民が進んだ。東方では，<uText id="U33"><label>(5)</label>ポーランド</uText>がドイツ人の入植を受け入れる一方で，ドイツ騎士団と争った。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問４</label><instruction>下線部<ref target="U31">(3)</ref>の事績について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>教皇レオ3世から帝冠を授けられた。</choice>
<choice ansnum="2"><cNum>②</cNum>レヒフェルトの戦いで，マジャール人を破った。</choice>
<choice ansnum="3"><cNum>③</cNum>アルクインらの学者を宮廷に招いた。</choice>
<choice ansnum="4"><cNum>④</cNum>ランゴバルド王国を征服した。</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問５</label><instruction>下線部<ref target="U32">(4)</ref>の社会や経済について述べた次の文<ref target="L15">ａ</ref>～<ref target="L18">ｄ</ref>のうち，正しいものの組合せを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><data id="D19" type="text"><lText id="L15"><label>ａ</label>シャンパーニュ地方では，定期市が栄えた。</lText><br /><lText id="L16"><label>ｂ</label>フランドル地方は，羊毛を主にロシアから輸入した。</lText><br /><lText id="L17"><label>ｃ</label>クリュニー修道院は，アッシジのフランチェスコが創設した。</lText><br /><lText id="L18"><label>ｄ</label>耕地を三つに分けて順に利用する三圃制が広まった。</lText></data>
<choices anscol="A32"><choice ansnum="1"><cNum>①</cNum><ref target="L15">ａ</ref>・<ref target="L17">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L15">ａ</ref>・<ref target="L18">ｄ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L16">ｂ</ref>・<ref target="L17">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L16">ｂ</ref>・<ref target="L18">ｄ</ref></choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問６</label><instruction>下線部<ref target="U33">(5)</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><choices anscol="A33"><choice ansnum="1"><cNum>①</cNum>リトアニアと連合して，ヤゲウォ朝が成立した。</choice>
<choice ansnum="2"><cNum>②</cNum>ドプチェクが，この国で自主管理労組「連帯」を率いた。</choice>
<choice ansnum="3"><cNum>③</cNum>ベーメン王カレルが，この国の第1回分割を行った。</choice>
<choice ansnum="4"><cNum>④</cNum>コシュートが，この国の分割に抵抗して蜂起した。</choice>
</choices>
</question>
<data id="D20" type="text"><label>Ｃ</label><br />20世紀には，帝国の解体や植民地の独立に伴って，多くの国境が新たに引かれた。<uText id="U34"><label>(6)</label>オスマン帝国</uText>の旧領は列強の思惑に沿って分けられ，<uText id="U35"><label>(7)</label>イギリス領インド</uText>では，独立の際の分離が膨大な難民を生んだ。<uText id="U36"><label>(8)</label>朝鮮半島</uText>では，占領のための境界線が国家の分断につながった。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問７</label><instruction>下線部<ref target="U34">(6)</ref>の領土の分割について，1916年にイギリス・フランス・ロシアが結んだ秘密の取決めとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><choices anscol="A34"><choice ansnum="1"><cNum>①</cNum>フサイン＝マクマホン協定</choice>
<choice ansnum="2"><cNum>②</cNum>セーヴル条約</choice>
<choice ansnum="3"><cNum>③</cNum>ローザンヌ条約</choice>
<choice ansnum="4"><cNum>④</cNum>サイクス＝ピコ協定</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問８</label><instruction>下線部<ref target="U35">(7)</ref>の民族運動について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>ローラット法の制定をきっかけに，シパーヒーが反乱を起こした。</choice>
<choice ansnum="2"><cNum>②</cNum>国民会議派は，カルカッタ大会でベンガル分割令への支持を決議した。</choice>
<choice ansnum="3"><cNum>③</cNum>ガンディーは，塩の専売に抗議して「塩の行進」を行った。</choice>
<choice ansnum="4"><cNum>④</cNum>ティラクは，全インド＝ムスリム連盟の指導者となった。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問９</label><instruction>下線部<ref target="U36">(8)</ref>の第二次世界大戦後の歴史について述べた次の文<ref target="L19">ａ</ref>と<ref target="L20">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><data id="D21" type="text"><lText id="L19"><label>ａ</label>李承晩が，大韓民国の初代大統領となった。</lText><br /><lText id="L20"><label>ｂ</label>日韓基本条約は，金大中政権の下で結ばれた。</lText></data>
<choices anscol="A36"><choice ansnum="1"><cNum>①</cNum><ref target="L19">ａ</ref>−正　<ref target="L20">ｂ</ref>−正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L19">ａ</ref>−正　<ref target="L20">ｂ</ref>−誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L19">ａ</ref>−誤　<ref target="L20">ｂ</ref>−正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L19">ａ</ref>−誤　<ref target="L20">ｂ</ref>−誤</choice>
</choices>
</question>
</question>
</exam>
