<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
practice-2<br /><title>練習問題 第2回 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>第1問</label><instruction>都には，支配者の理想と時代の姿が映し出される。世界史上の都とその移転について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br /><ruby><rb>渭水</rb><rt>いすい</rt></ruby>の流域は，西周や<uText id="U1"><label>①</label>秦</uText>が本拠とした地であった。<uText id="U2"><label>②</label>唐</uText>の長安は，碁盤の目のような街路を備え，その都市計画は<uText id="U3"><label>③</label>周辺の諸国</uText>で都を造る際の手本とされた。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問1</label><instruction>下線部<ref target="U1">①</ref>が中国を統一した後に行った政策について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">1</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>郡県制と封建制を併用する郡国制を採用した。</choice>
<choice ansnum="2"><cNum>②</cNum>五経博士を置いて儒学を奨励した。</choice>
<choice ansnum="3"><cNum>③</cNum>貨幣を半両銭に統一した。</choice>
<choice ansnum="4"><cNum>④</cNum>均輸・平準を実施して物価の調整を図った。</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問2</label><instruction>下線部<ref target="U2">②</ref>の時代の文化について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">2</ansColumn><br /><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum>孔穎達らが，『五経正義』を編纂した。</choice>
<choice ansnum="2"><cNum>②</cNum>白居易が，「長恨歌」を作った。</choice>
<choice ansnum="3"><cNum>③</cNum>韓愈が，古文の復興を唱えた。</choice>
<choice ansnum="4"><cNum>④</cNum>顧愷之が，「女史箴図」を描いた。</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問3</label><instruction>下線部<ref target="U3">③</ref>について述べた次の文<ref target="L1">a</ref>と<ref target="L2">b</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A3">3</ansColumn><br /><data id="D2" type="text"><lText id="L1"><label>a</label>渤海は，上京竜泉府を都とした。</lText><br /><lText id="L2"><label>b</label>新羅では，両班制の下で漢城が都とされた。</lText></data>
<choices anscol="A3"><choice ansnum="1"><cNum>①</cNum><ref target="L1">a</ref>―正　<ref target="L2">b</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">a</ref>―正　<ref target="L2">b</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L1">a</ref>―誤　<ref target="L2">b</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L1">a</ref>―誤　<ref target="L2">b</ref>―誤</choice>
</choices>
</question>
<data id="D3" type="text"><label>Ｂ</label><br /><uText id="U4"><label>④</label>アケメネス朝</uText>の王は，季節に応じて複数の都の間を移動した。ずっと後の16世紀末，サファヴィー朝の<blank id="B1"><label>ア</label></blank>は<blank id="B2"><label>イ</label></blank>に都を移し，広場を囲んで壮麗なモスクや宮殿を建てた。同じころ，<uText id="U5"><label>⑤</label>ムガル帝国</uText>の宮廷も，アグラやラホールなどの間を移動していた。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問4</label><instruction>下線部<ref target="U4">④</ref>の王朝について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">4</ansColumn><br /><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum>マニ教を国教とした。</choice>
<choice ansnum="2"><cNum>②</cNum>クテシフォンを都とした。</choice>
<choice ansnum="3"><cNum>③</cNum>エデッサの戦いで，ローマ皇帝を捕虜とした。</choice>
<choice ansnum="4"><cNum>④</cNum>各州にサトラップを置き，監察官を巡回させた。</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問5</label><instruction>文章中の空欄<ref target="B1">ア</ref>と<ref target="B2">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">5</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum><ref target="B1">ア</ref>―イスマーイール1世　<ref target="B2">イ</ref>―タブリーズ</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B1">ア</ref>―イスマーイール1世　<ref target="B2">イ</ref>―イスファハーン</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B1">ア</ref>―アッバース1世　<ref target="B2">イ</ref>―タブリーズ</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B1">ア</ref>―アッバース1世　<ref target="B2">イ</ref>―イスファハーン</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問6</label><instruction>下線部<ref target="U5">⑤</ref>の歴史について述べた次の文<ref target="L3">a</ref>～<ref target="L5">c</ref>が，年代の古いものから順に正しく配列されているものを，下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A6">6</ansColumn><br /><data id="D4" type="text"><lText id="L3"><label>a</label>非ムスリムに課されていたジズヤを，アクバルが廃止した。</lText><br /><lText id="L4"><label>b</label>亡き妃のために，タージ＝マハルが造営された。</lText><br /><lText id="L5"><label>c</label>バーブルが，パーニーパットの戦いでロディー朝を破った。</lText></data>
<choices anscol="A6"><choice ansnum="1"><cNum>①</cNum><ref target="L3">a</ref> → <ref target="L4">b</ref> → <ref target="L5">c</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L3">a</ref> → <ref target="L5">c</ref> → <ref target="L4">b</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L4">b</ref> → <ref target="L3">a</ref> → <ref target="L5">c</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L4">b</ref> → <ref target="L5">c</ref> → <ref target="L3">a</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L5">c</ref> → <ref target="L3">a</ref> → <ref target="L4">b</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L5">c</ref> → <ref target="L4">b</ref> → <ref target="L3">a</ref></choice>
</choices>
</question>
<data id="D5" type="text"><label>Ｃ</label><br />新しい都の建設は，政治の転換を内外に示す手段でもあった。<uText id="U6"><label>⑥</label>ピョートル1世</uText>は，ネヴァ川の河口に西欧風の都を築いた。<uText id="U7"><label>⑦</label>トルコ共和国</uText>は内陸のアンカラを首都に選び，<uText id="U8"><label>⑧</label>ブラジル</uText>は，国土の開発を掲げて高原に計画都市を建設した。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問7</label><instruction>下線部<ref target="U6">⑥</ref>が北方戦争で戦ったスウェーデンの国王として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">7</ansColumn><br /><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum>グスタフ＝アドルフ</choice>
<choice ansnum="2"><cNum>②</cNum>フリードリヒ2世</choice>
<choice ansnum="3"><cNum>③</cNum>カール12世</choice>
<choice ansnum="4"><cNum>④</cNum>クヌート</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問8</label><instruction>下線部<ref target="U7">⑦</ref>でムスタファ＝ケマルが行った改革について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">8</ansColumn><br /><choices anscol="A8"><choice ansnum="1"><cNum>①</cNum>アラビア文字に代えて，ローマ字を採用した。</choice>
<choice ansnum="2"><cNum>②</cNum>イェニチェリ軍団を廃止した。</choice>
<choice ansnum="3"><cNum>③</cNum>カリフ制を復活させた。</choice>
<choice ansnum="4"><cNum>④</cNum>ギュルハネ勅令を発して，タンジマートを始めた。</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問9</label><instruction>下線部<ref target="U8">⑧</ref>を含むラテンアメリカの歴史について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">9</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>チリでは，アジェンデがクーデタでピノチェト政権を倒した。</choice>
<choice ansnum="2"><cNum>②</cNum>アルゼンチンでは，ヴァルガスが大統領となった。</choice>
<choice ansnum="3"><cNum>③</cNum>シモン＝ボリバルは，メキシコの独立運動を指導した。</choice>
<choice ansnum="4"><cNum>④</cNum>ブラジルは，ポルトガルの王子を皇帝として独立した。</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>第2問</label><instruction>食べ物や飲み物の歴史は，自然環境や交易と深く結び付いている。世界史上の食と農業について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D6" type="text"><label>Ａ</label><br />人類は，それぞれの土地に適した動植物を選んで<uText id="U9"><label>①</label>農耕や牧畜を始めた</uText>。地中海沿岸では，オリーヴやブドウの栽培が広まり，<uText id="U10"><label>②</label>共和政期のローマ</uText>では，有力者が奴隷を使う大農場を営んだ。一方，<uText id="U11"><label>③</label>中央アメリカ</uText>では，トウモロコシが文明の基礎となった。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問1</label><instruction>下線部<ref target="U9">①</ref>に関連して，新石器時代や青銅器時代の文化について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>殷では，楔形文字で占いの結果が記録された。</choice>
<choice ansnum="2"><cNum>②</cNum>黄河中流域の仰韶文化では，彩文土器が作られた。</choice>
<choice ansnum="3"><cNum>③</cNum>クレタ文明では，ミケーネに大宮殿が築かれた。</choice>
<choice ansnum="4"><cNum>④</cNum>インダス文明では，鉄製の農具が広く用いられた。</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問2</label><instruction>下線部<ref target="U10">②</ref>で起こった出来事について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>グラックス兄弟が，自作農の再建を図った。</choice>
<choice ansnum="2"><cNum>②</cNum>コロヌスの移動が，勅令によって禁じられた。</choice>
<choice ansnum="3"><cNum>③</cNum>剣闘士スパルタクスが，反乱を起こした。</choice>
<choice ansnum="4"><cNum>④</cNum>リキニウス・セクスティウス法で，公有地の占有が制限された。</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問3</label><instruction>下線部<ref target="U11">③</ref>の古代文明について述べた次の文<ref target="L6">a</ref>と<ref target="L7">b</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><data id="D7" type="text"><lText id="L6"><label>a</label>マヤ文明では，二十進法が用いられた。</lText><br /><lText id="L7"><label>b</label>メキシコ高原のテオティワカンに，ピラミッド状の神殿が築かれた。</lText></data>
<choices anscol="A12"><tbl>
<row><cell /><cell type="label"><ref target="L6">a</ref></cell><cell type="label"><ref target="L7">b</ref></cell></row>
<row><choice ansnum="1"><cNum>①</cNum><cell>正</cell><cell>正</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell>正</cell><cell>誤</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell>誤</cell><cell>正</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell>誤</cell><cell>誤</cell></choice></row>
</tbl></choices>
</question>
<data id="D8" type="text"><label>Ｂ</label><br />モルッカ諸島のクローヴなどの香辛料は，いくつもの港を経て西方へ運ばれた。15世紀には，<blank id="B3"><label>ア</label></blank>の率いる明の艦隊が寄港した<uText id="U12"><label>④</label>マラッカ王国</uText>が，その中継地として栄えた。やがてヨーロッパ勢力が進出し，19世紀には<uText id="U13"><label>⑤</label>東南アジアの各地で輸出用の作物の生産が拡大した</uText>。</data>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問4</label><instruction>文章中の空欄<ref target="B3">ア</ref>に入れる人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>張居正</choice>
<choice ansnum="2"><cNum>②</cNum>李自成</choice>
<choice ansnum="3"><cNum>③</cNum>鄭和</choice>
<choice ansnum="4"><cNum>④</cNum>鄭成功</choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問5</label><instruction>下線部<ref target="U12">④</ref>の国について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><choices anscol="A14"><choice ansnum="1"><cNum>①</cNum>元の遠征軍を撃退した。</choice>
<choice ansnum="2"><cNum>②</cNum>国王がイスラーム教に改宗した。</choice>
<choice ansnum="3"><cNum>③</cNum>スマトラ島のパレンバンを都として建国された。</choice>
<choice ansnum="4"><cNum>④</cNum>スペインに都を占領された。</choice>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問6</label><instruction>下線部<ref target="U13">⑤</ref>に関連して，オランダが1830年に強制栽培制度を導入した島として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum>ジャワ島</choice>
<choice ansnum="2"><cNum>②</cNum>ルソン島</choice>
<choice ansnum="3"><cNum>③</cNum>セイロン島</choice>
<choice ansnum="4"><cNum>④</cNum>ミンダナオ島</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br />紅茶に砂糖を入れる習慣は，<uText id="U14"><label>⑥</label>大西洋をまたぐ交易</uText>とアジア貿易とが結び付いて広まった。イギリスでは茶の輸入が増え続け，その代価の問題は<uText id="U15"><label>⑦</label>清との戦争</uText>の一因となった。茶は，<uText id="U16"><label>⑧</label>北アメリカ植民地の独立</uText>の過程でも，本国との争いの種になった。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問7</label><instruction>下線部<ref target="U14">⑥</ref>に関連して，17・18世紀の貿易について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>イギリスは，ユトレヒト条約でスペイン領への奴隷供給権を得た。</choice>
<choice ansnum="2"><cNum>②</cNum>西インド諸島では，主に小麦のプランテーションが営まれた。</choice>
<choice ansnum="3"><cNum>③</cNum>マンチェスターは，奴隷貿易船が出入りする海港として栄えた。</choice>
<choice ansnum="4"><cNum>④</cNum>西アフリカからヨーロッパへ，主に武器が輸出された。</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問8</label><instruction>下線部<ref target="U15">⑦</ref>に関連して，次の年表に示した<ref target="B4">a</ref>～<ref target="B7">d</ref>の時期のうち，清が総理各国事務衙門(総理衙門)を設置した時期として正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><data id="D10" type="table"><tbl>
<row><cell /><cell><blank id="B4"><label>a</label></blank></cell></row>
<row><cell>1842年</cell><cell>南京条約が結ばれる</cell></row>
<row><cell /><cell><blank id="B5"><label>b</label></blank></cell></row>
<row><cell>1864年</cell><cell>太平天国が滅亡する</cell></row>
<row><cell /><cell><blank id="B6"><label>c</label></blank></cell></row>
<row><cell>1884年</cell><cell>清仏戦争が始まる</cell></row>
<row><cell /><cell><blank id="B7"><label>d</label></blank></cell></row>
</tbl></data>
<choices anscol="A17"><choice ansnum="1"><cNum>①</cNum><ref target="B4">a</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B5">b</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">c</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B7">d</ref></choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問9</label><instruction>下線部<ref target="U16">⑧</ref>について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><choices anscol="A18"><choice ansnum="1"><cNum>①</cNum>フランスは，独立戦争でイギリス側に立って参戦した。</choice>
<choice ansnum="2"><cNum>②</cNum>独立宣言は，ジェファソンらによって起草された。</choice>
<choice ansnum="3"><cNum>③</cNum>植民地側は，「代表なくして課税なし」と唱えて印紙法に反対した。</choice>
<choice ansnum="4"><cNum>④</cNum>トマス＝ペインは，『コモン＝センス』で独立の必要を説いた。</choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>第3問</label><instruction>人々は，様々な理由で故郷を離れて旅をした。世界史上の旅と移住について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br />4世紀後半に始まる<uText id="U17"><label>①</label>ゲルマン人の移動</uText>は，ヨーロッパの地図を塗り替えた。その後も，<uText id="U18"><label>②</label>ノルマン人</uText>が海や川を伝って各地に進出した。11世紀末からは，聖地への巡礼熱を背景に，<uText id="U19"><label>③</label>十字軍</uText>の遠征が繰り返された。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問1</label><instruction>下線部<ref target="U17">①</ref>に関連して，部族とその建国地との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>ヴァンダル人―北アフリカ</choice>
<choice ansnum="2"><cNum>②</cNum>東ゴート人―イベリア半島</choice>
<choice ansnum="3"><cNum>③</cNum>ブルグンド人―ブリタニア</choice>
<choice ansnum="4"><cNum>④</cNum>ランゴバルド人―ガリア北部</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問2</label><instruction>下線部<ref target="U18">②</ref>の活動について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>リューリクに率いられた一派が，シチリア王国を建てた。</choice>
<choice ansnum="2"><cNum>②</cNum>アルフレッド大王が，ヘースティングズの戦いに勝ってノルマン朝を開いた。</choice>
<choice ansnum="3"><cNum>③</cNum>クヌートが，ノヴゴロド国を建てた。</choice>
<choice ansnum="4"><cNum>④</cNum>ロロに率いられた一派が，ノルマンディー公国を建てた。</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問3</label><instruction>下線部<ref target="U19">③</ref>に関する出来事が年代の古いものから順に正しく配列されているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum>サラディンによるイェルサレム奪回→ラテン帝国の建国→クレルモン宗教会議の開催</choice>
<choice ansnum="2"><cNum>②</cNum>ラテン帝国の建国→クレルモン宗教会議の開催→サラディンによるイェルサレム奪回</choice>
<choice ansnum="3"><cNum>③</cNum>クレルモン宗教会議の開催→サラディンによるイェルサレム奪回→ラテン帝国の建国</choice>
<choice ansnum="4"><cNum>④</cNum>クレルモン宗教会議の開催→ラテン帝国の建国→サラディンによるイェルサレム奪回</choice>
</choices>
</question>
<data id="D12" type="text"><label>Ｂ</label><br /><uText id="U20"><label>④</label>モンゴル帝国</uText>の時代には，駅伝の整備によって長距離の旅が容易になった。フランス王ルイ9世が派遣した<blank id="B8"><label>ア</label></blank>はカラコルムを訪れ，モロッコ生まれの<blank id="B9"><label>イ</label></blank>は，デリーの宮廷や<uText id="U21"><label>⑤</label>アフリカ東岸</uText>の様子を旅行記に残した。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問4</label><instruction>下線部<ref target="U20">④</ref>とその諸政権について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum>フラグは，カイロを占領してイル＝ハン国を建てた。</choice>
<choice ansnum="2"><cNum>②</cNum>オゴタイは，南宋を滅ぼした。</choice>
<choice ansnum="3"><cNum>③</cNum>チンギス＝ハンは，大都に都を定めた。</choice>
<choice ansnum="4"><cNum>④</cNum>バトゥは，南ロシアにキプチャク＝ハン国を建てた。</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問5</label><instruction>文章中の空欄<ref target="B8">ア</ref>と<ref target="B9">イ</ref>に入れる人物の名の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><choices anscol="A23"><choice ansnum="1"><cNum>①</cNum><ref target="B8">ア</ref>―ルブルック　<ref target="B9">イ</ref>―イブン＝ルシュド</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B8">ア</ref>―ルブルック　<ref target="B9">イ</ref>―イブン＝バットゥータ</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B8">ア</ref>―モンテ＝コルヴィノ　<ref target="B9">イ</ref>―イブン＝ルシュド</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B8">ア</ref>―モンテ＝コルヴィノ　<ref target="B9">イ</ref>―イブン＝バットゥータ</choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問6</label><instruction>下線部<ref target="U21">⑤</ref>の歴史について述べた次の文<ref target="L8">a</ref>と<ref target="L9">b</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><data id="D13" type="text"><lText id="L8"><label>a</label>マリンディやキルワは，サハラ縦断交易の拠点であった。</lText><br /><lText id="L9"><label>b</label>アラビア語の影響を受けたスワヒリ語が用いられた。</lText></data>
<choices anscol="A24"><choice ansnum="1"><cNum>①</cNum><ref target="L8">a</ref>―正　<ref target="L9">b</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L8">a</ref>―正　<ref target="L9">b</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L8">a</ref>―誤　<ref target="L9">b</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L8">a</ref>―誤　<ref target="L9">b</ref>―誤</choice>
</choices>
</question>
<data id="D14" type="text"><label>Ｃ</label><br />蒸気船の普及は，大規模な移民を可能にした。<uText id="U22"><label>⑥</label>19世紀のアメリカ合衆国</uText>には，飢饉に見舞われた<uText id="U23"><label>⑦</label>アイルランド</uText>などから多くの人々が渡った。<uText id="U24"><label>⑧</label>オセアニア</uText>にも，金鉱の発見を機に，ヨーロッパや中国から移民が押し寄せた。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問7</label><instruction>下線部<ref target="U22">⑥</ref>で起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum>ラジオの定時放送が始まった。</choice>
<choice ansnum="2"><cNum>②</cNum>テネシー川流域開発公社(TVA)が設立された。</choice>
<choice ansnum="3"><cNum>③</cNum>フィラデルフィアで，憲法制定会議が開かれた。</choice>
<choice ansnum="4"><cNum>④</cNum>ホームステッド法によって，西部の入植者に土地が与えられた。</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問8</label><instruction>下線部<ref target="U23">⑦</ref>の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>17世紀に，クロムウェルによって征服された。</choice>
<choice ansnum="2"><cNum>②</cNum>19世紀に，イギリス連邦内の自治領となった。</choice>
<choice ansnum="3"><cNum>③</cNum>18世紀に，シン＝フェイン党が結成された。</choice>
<choice ansnum="4"><cNum>④</cNum>20世紀に，オコンネルがカトリック教徒の解放運動を率いた。</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問9</label><instruction>下線部<ref target="U24">⑧</ref>の歴史について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum>ハワイは，19世紀末にアメリカ合衆国に併合された。</choice>
<choice ansnum="2"><cNum>②</cNum>オーストラリアの先住民は，マオリと呼ばれる。</choice>
<choice ansnum="3"><cNum>③</cNum>クックは，ニュージーランドの沿岸を調査した。</choice>
<choice ansnum="4"><cNum>④</cNum>オーストラリアでは，非白人の移民を制限する政策が採られた。</choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>第4問</label><instruction>政治や社会の動きに，女性は様々な立場からかかわってきた。世界史上の女性について述べた次の文章Ａ～Ｃを読み，下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D15" type="text"><label>Ａ</label><br />君主の家に生まれた女性が，国を率いることもあった。<uText id="U25"><label>①</label>エリザベス1世</uText>は，半世紀近くイングランドを治めた。ハプスブルク家の<blank id="B10"><label>ア</label></blank>は，プロイセンに奪われた<blank id="B11"><label>イ</label></blank>の回復を目指し，宿敵フランスと手を結んだ。<uText id="U26"><label>②</label>フランス革命</uText>では，民衆の女性たちも政治の舞台に登場した。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問1</label><instruction>下線部<ref target="U25">①</ref>の治世に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum>トマス＝モアが処刑された。</choice>
<choice ansnum="2"><cNum>②</cNum>スコットランドとの合同で，大ブリテン王国が成立した。</choice>
<choice ansnum="3"><cNum>③</cNum>東インド会社が設立された。</choice>
<choice ansnum="4"><cNum>④</cNum>議会が，権利の請願を提出した。</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問2</label><instruction>文章中の空欄<ref target="B10">ア</ref>と<ref target="B11">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><choice ansnum="1"><cNum>①</cNum><ref target="B10">ア</ref>―マリア＝テレジア　<ref target="B11">イ</ref>―シュレジエン</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B10">ア</ref>―マリア＝テレジア　<ref target="B11">イ</ref>―アルザス</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B10">ア</ref>―エカチェリーナ2世　<ref target="B11">イ</ref>―シュレジエン</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B10">ア</ref>―エカチェリーナ2世　<ref target="B11">イ</ref>―アルザス</choice>
</choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問3</label><instruction>下線部<ref target="U26">②</ref>について述べた次の文<ref target="L10">a</ref>と<ref target="L11">b</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><data id="D16" type="text"><lText id="L10"><label>a</label>国民議会は，最高価格令を出して物価を統制した。</lText><br /><lText id="L11"><label>b</label>ロベスピエールは，ブリュメール18日のクーデタで失脚した。</lText></data>
<choices anscol="A30"><tbl>
<row><cell /><cell type="label"><ref target="L10">a</ref></cell><cell type="label"><ref target="L11">b</ref></cell></row>
<row><choice ansnum="1"><cNum>①</cNum><cell>正</cell><cell>正</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell>正</cell><cell>誤</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell>誤</cell><cell>正</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell>誤</cell><cell>誤</cell></choice></row>
</tbl></choices>
</question>
<data id="D17" type="text"><label>Ｂ</label><br />近代のアジアでは，女性の地位の改善が社会改革の課題とされた。<uText id="U27"><label>③</label>太平天国</uText>は<ruby><rb>纏足</rb><rt>てんそく</rt></ruby>を禁じ，後の<uText id="U28"><label>④</label>新文化運動</uText>では，旧来の家族道徳が批判された。<uText id="U29"><label>⑤</label>インド</uText>でも，寡婦を取り巻く慣習の見直しが唱えられた。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問4</label><instruction>下線部<ref target="U27">③</ref>について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>曾国藩を天王として建国された。</choice>
<choice ansnum="2"><cNum>②</cNum>「扶清滅洋」を唱えて，外国の公使館を包囲した。</choice>
<choice ansnum="3"><cNum>③</cNum>天朝田畝制度を掲げて，土地の均分を唱えた。</choice>
<choice ansnum="4"><cNum>④</cNum>北京を占領して，天京と改称した。</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問5</label><instruction>下線部<ref target="U28">④</ref>の時期の中国について述べた次の文<ref target="L12">a</ref>～<ref target="L15">d</ref>のうち，正しいものの組合せを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><data id="D18" type="text"><lText id="L12"><label>a</label>梁啓超が，雑誌『新青年』を創刊した。</lText><br /><lText id="L13"><label>b</label>胡適が，口語による文学を提唱した。</lText><br /><lText id="L14"><label>c</label>魯迅が，『狂人日記』を発表した。</lText><br /><lText id="L15"><label>d</label>李大釗が，マルクス主義を排撃した。</lText></data>
<choices anscol="A32"><choice ansnum="1"><cNum>①</cNum><ref target="L12">a</ref>・<ref target="L14">c</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L12">a</ref>・<ref target="L15">d</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L13">b</ref>・<ref target="L14">c</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L13">b</ref>・<ref target="L15">d</ref></choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問6</label><instruction>下線部<ref target="U29">⑤</ref>で，19世紀前半にサティー(寡婦殉死)の禁止を求めて運動した人物として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><choices anscol="A33"><choice ansnum="1"><cNum>①</cNum>ラーム＝モーハン＝ローイ</choice>
<choice ansnum="2"><cNum>②</cNum>カビール</choice>
<choice ansnum="3"><cNum>③</cNum>ジンナー</choice>
<choice ansnum="4"><cNum>④</cNum>アンベードカル</choice>
</choices>
</question>
<data id="D19" type="text"><label>Ｃ</label><br />女性の活動の場は，<uText id="U30"><label>⑥</label>科学や文学</uText>の分野でも次第に広がった。第一次世界大戦後には，<uText id="U31"><label>⑦</label>ヴァイマル共和国</uText>などで女性参政権が実現し，<uText id="U32"><label>⑧</label>20世紀後半</uText>になると，各地で女性の首相や大統領が誕生した。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問7</label><instruction>下線部<ref target="U30">⑥</ref>の分野で活躍した人物について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><choices anscol="A34"><choice ansnum="1"><cNum>①</cNum>キュリー夫妻は，ラジウムを発見した。</choice>
<choice ansnum="2"><cNum>②</cNum>イプセンは，『人形の家』で女性の自立を描いた。</choice>
<choice ansnum="3"><cNum>③</cNum>ストウは，『アンクル＝トムの小屋』で奴隷制を批判した。</choice>
<choice ansnum="4"><cNum>④</cNum>メンデルは，結核菌を発見した。</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問8</label><instruction>下線部<ref target="U31">⑦</ref>の時代のドイツについて述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>モロッコのアガディールに軍艦を派遣した。</choice>
<choice ansnum="2"><cNum>②</cNum>社会主義者鎮圧法を制定した。</choice>
<choice ansnum="3"><cNum>③</cNum>ロカルノ条約を結び，翌年に国際連盟に加盟した。</choice>
<choice ansnum="4"><cNum>④</cNum>ズデーテン地方を併合した。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問9</label><instruction>下線部<ref target="U32">⑧</ref>の政治指導者について述べた次の文<ref target="L16">a</ref>と<ref target="L17">b</ref>の正誤の組合せとして正しいものを，下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><data id="D20" type="text"><lText id="L16"><label>a</label>サッチャーは，国有企業の民営化を進めた。</lText><br /><lText id="L17"><label>b</label>アキノは，インドネシアでスハルト政権を倒して大統領となった。</lText></data>
<choices anscol="A36"><tbl>
<row><cell /><cell type="label"><ref target="L16">a</ref></cell><cell type="label"><ref target="L17">b</ref></cell></row>
<row><choice ansnum="1"><cNum>①</cNum><cell>正</cell><cell>正</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell>正</cell><cell>誤</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell>誤</cell><cell>正</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell>誤</cell><cell>誤</cell></choice></row>
</tbl></choices>
</question>
</question>
</exam>
