<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
test-2<br /><title>模擬試験 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>【１】</label><instruction>都市には，その土地の歴史が幾重にも刻まれている。世界史上の都市について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br />ボスフォラス海峡に臨むイスタンブルは，<uText id="U1"><label>①</label>ギリシア人の植民市</uText>に起源を持つ。この都市は，約千年にわたって<uText id="U2"><label>②</label>ビザンツ帝国</uText>の都であり，15世紀からは<uText id="U3"><label>③</label>オスマン帝国</uText>の都として，多様な宗教を奉じる人々を引き付けた。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>下線部<ref target="U1">①</ref>を起源とする都市の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>ティルス</choice>
<choice ansnum="2"><cNum>②</cNum>ウィーン</choice>
<choice ansnum="3"><cNum>③</cNum>マルセイユ</choice>
<choice ansnum="4"><cNum>④</cNum>ロンドン</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>下線部<ref target="U2">②</ref>で起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum>レオン3世が，聖像禁止令を発布した。</choice>
<choice ansnum="2"><cNum>②</cNum>アルクインが宮廷に招かれ，学芸の復興に努めた。</choice>
<choice ansnum="3"><cNum>③</cNum>イヴァン4世が，正式にツァーリを称した。</choice>
<choice ansnum="4"><cNum>④</cNum>ドゥームズデー＝ブックと呼ばれる土地台帳が作られた。</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>下線部<ref target="U3">③</ref>の戦争について述べた次の文<ref target="L1">ａ</ref>～<ref target="L3">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><data id="D2" type="text"><lText id="L1"><label>ａ</label>カルロヴィッツ条約で，ハンガリーの大部分を失った。</lText><br /><lText id="L2"><label>ｂ</label>マムルーク朝を滅ぼした。</lText><br /><lText id="L3"><label>ｃ</label>ニコポリスの戦いで，ハンガリー王の率いる連合軍を破った。</lText></data><choices anscol="A3"><choice ansnum="1"><cNum>①</cNum><ref target="L1">ａ</ref>→<ref target="L2">ｂ</ref>→<ref target="L3">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">ａ</ref>→<ref target="L3">ｃ</ref>→<ref target="L2">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L2">ｂ</ref>→<ref target="L1">ａ</ref>→<ref target="L3">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L2">ｂ</ref>→<ref target="L3">ｃ</ref>→<ref target="L1">ａ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L3">ｃ</ref>→<ref target="L1">ａ</ref>→<ref target="L2">ｂ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L3">ｃ</ref>→<ref target="L2">ｂ</ref>→<ref target="L1">ａ</ref></choice>
</choices>
</question>
<data id="D3" type="text"><label>Ｂ</label><br />サマルカンドは，古くから<uText id="U4"><label>④</label>ソグド人</uText>の活動の中心であった。モンゴル軍によって破壊されたが，<blank id="B1"><label>ア</label></blank>の分裂の中から台頭したティムールの下で復興し，その孫の<blank id="B2"><label>イ</label></blank>は郊外に天文台を築いた。その後，<uText id="U5"><label>⑤</label>中央アジア</uText>の諸都市は，北方から来た勢力の支配を相次いで受けた。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>下線部<ref target="U4">④</ref>について述べた次の文<ref target="L4">ａ</ref>と<ref target="L5">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><data id="D4" type="text"><lText id="L4"><label>ａ</label>イラン系の人々で，東西の隊商交易に従事した。</lText><br /><lText id="L5"><label>ｂ</label>その文字は，ウイグル文字のもとになった。</lText></data><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum><ref target="L4">ａ</ref>―正　<ref target="L5">ｂ</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L4">ａ</ref>―正　<ref target="L5">ｂ</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L4">ａ</ref>―誤　<ref target="L5">ｂ</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L4">ａ</ref>―誤　<ref target="L5">ｂ</ref>―誤</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>文章中の空欄<ref target="B1">ア</ref>と<ref target="B2">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum><ref target="B1">ア</ref>―チャガタイ＝ハン国　<ref target="B2">イ</ref>―ガザン＝ハン</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B1">ア</ref>―チャガタイ＝ハン国　<ref target="B2">イ</ref>―ウルグ＝ベク</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B1">ア</ref>―キプチャク＝ハン国　<ref target="B2">イ</ref>―ガザン＝ハン</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B1">ア</ref>―キプチャク＝ハン国　<ref target="B2">イ</ref>―ウルグ＝ベク</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>下線部<ref target="U5">⑤</ref>の歴史について述べた文として，波線部の正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><choices anscol="A6"><choice ansnum="1"><cNum>①</cNum><uText id="U6">カラ＝ハン朝</uText>は，サーマーン朝を滅ぼした。</choice>
<choice ansnum="2"><cNum>②</cNum><uText id="U7">エフタル</uText>は，タラス河畔の戦いで唐を破った。</choice>
<choice ansnum="3"><cNum>③</cNum>ブハラ＝ハン国は，<uText id="U8">イギリス</uText>の保護国となった。</choice>
<choice ansnum="4"><cNum>④</cNum><uText id="U9">耶律阿保機</uText>は，西遼(カラ＝キタイ)を建てた。</choice>
</choices>
</question>
<data id="D5" type="text"><label>Ｃ</label><br />上海は，<uText id="U10"><label>⑥</label>南京条約</uText>で開港されてから急速に成長した。外国の行政権が及ぶ租界は，<uText id="U11"><label>⑦</label>新しい思想や文学</uText>の発信地ともなった。<uText id="U12"><label>⑧</label>中華人民共和国</uText>の成立後は工業都市としての性格を強めたが，20世紀末には再び国際的な金融の中心となった。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U10">⑥</ref>の内容について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum>九竜半島南部の割譲が定められた。</choice>
<choice ansnum="2"><cNum>②</cNum>外国公使の北京駐在が認められた。</choice>
<choice ansnum="3"><cNum>③</cNum>開港場での外国企業の工場設立が認められた。</choice>
<choice ansnum="4"><cNum>④</cNum>公行の廃止が定められた。</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>下線部<ref target="U11">⑦</ref>に関連して，近代中国の思想や文化について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><choices anscol="A8"><choice ansnum="1"><cNum>①</cNum>康有為は，公羊学の立場から改革を主張した。</choice>
<choice ansnum="2"><cNum>②</cNum>陳独秀は，『新青年』を刊行した。</choice>
<choice ansnum="3"><cNum>③</cNum>李大釗は，マルクス主義を紹介した。</choice>
<choice ansnum="4"><cNum>④</cNum>胡適は，『阿Ｑ正伝』を著した。</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問９</label><instruction>下線部<ref target="U12">⑧</ref>で1950年代に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>紅衛兵が動員され，劉少奇が失脚した。</choice>
<choice ansnum="2"><cNum>②</cNum>「大躍進」政策の下で，人民公社が設立された。</choice>
<choice ansnum="3"><cNum>③</cNum>深圳などに，経済特区が設けられた。</choice>
<choice ansnum="4"><cNum>④</cNum>初めて原子爆弾の実験に成功した。</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>【２】</label><instruction>歴史の中で，女性は様々な役割を担ってきた。世界史上の女性について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D6" type="text"><label>Ａ</label><br />プトレマイオス朝の女王クレオパトラは，ローマの有力者<blank id="B3"><label>ア</label></blank>と結んだが，アクティウムの海戦に敗れた。これによって<uText id="U13"><label>①</label>ヘレニズム時代</uText>は終わりを告げた。3世紀には，隊商都市パルミラの女王ゼノビアが，ローマと<uText id="U14"><label>②</label>ササン朝</uText>とのはざまで勢力を広げた。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問１</label><instruction>文章中の空欄<ref target="B3">ア</ref>に入れる人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>ポンペイウス</choice>
<choice ansnum="2"><cNum>②</cNum>レピドゥス</choice>
<choice ansnum="3"><cNum>③</cNum>クラッスス</choice>
<choice ansnum="4"><cNum>④</cNum>アントニウス</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問２</label><instruction>下線部<ref target="U13">①</ref>の文化について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>エピクロスは，禁欲を重んじるストア派を開いた。</choice>
<choice ansnum="2"><cNum>②</cNum>アリスタルコスは，太陽中心説を唱えた。</choice>
<choice ansnum="3"><cNum>③</cNum>コイネーと呼ばれるギリシア語が，共通語となった。</choice>
<choice ansnum="4"><cNum>④</cNum>エラトステネスは，地球の周囲の長さを計測した。</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問３</label><instruction>下線部<ref target="U14">②</ref>の王朝について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><choices anscol="A12"><choice ansnum="1"><cNum>①</cNum>マニ教を国教とした。</choice>
<choice ansnum="2"><cNum>②</cNum>中国で，安息と呼ばれた。</choice>
<choice ansnum="3"><cNum>③</cNum>ニハーヴァンドの戦いで，アラブ軍を撃退した。</choice>
<choice ansnum="4"><cNum>④</cNum>ローマ皇帝ウァレリアヌスを捕虜とした。</choice>
</choices>
</question>
<data id="D7" type="text"><label>Ｂ</label><br />近世のヨーロッパには，有力な女性の君主が現れた。<uText id="U15"><label>③</label>エリザベス1世</uText>は，結婚を避けることを外交の手段とした。ドイツの小領邦の君主の家からロシアに嫁いだ<uText id="U16"><label>④</label>エカチェリーナ2世</uText>は，<uText id="U17"><label>⑤</label>啓蒙思想家</uText>と文通し，開明的な君主として振る舞った。</data>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問４</label><instruction>下線部<ref target="U15">③</ref>の治世のイギリスについて述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>統一法が制定され，国教会の体制が確立した。</choice>
<choice ansnum="2"><cNum>②</cNum>スコットランドと合同して，大ブリテン王国となった。</choice>
<choice ansnum="3"><cNum>③</cNum>審査法が制定され，公職者が国教徒に限られた。</choice>
<choice ansnum="4"><cNum>④</cNum>イングランド銀行が設立された。</choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問５</label><instruction>下線部<ref target="U16">④</ref>について述べた次の文<ref target="L6">ａ</ref>と<ref target="L7">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><data id="D8" type="text"><lText id="L6"><label>ａ</label>ステンカ＝ラージンの反乱を鎮圧した。</lText><br /><lText id="L7"><label>ｂ</label>ラクスマンを日本に派遣した。</lText></data><choices anscol="A14"><choice ansnum="1"><cNum>①</cNum><ref target="L6">ａ</ref>―正　<ref target="L7">ｂ</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L6">ａ</ref>―正　<ref target="L7">ｂ</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L6">ａ</ref>―誤　<ref target="L7">ｂ</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L6">ａ</ref>―誤　<ref target="L7">ｂ</ref>―誤</choice>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問６</label><instruction>下線部<ref target="U17">⑤</ref>に関連して，18世紀の思想家とその著作との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum>ケネー―『諸国民の富』</choice>
<choice ansnum="2"><cNum>②</cNum>モンテスキュー―『人間不平等起源論』</choice>
<choice ansnum="3"><cNum>③</cNum>ルソー―『純粋理性批判』</choice>
<choice ansnum="4"><cNum>④</cNum>ヴォルテール―『哲学書簡』</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br />19世紀には，<uText id="U18"><label>⑥</label>社会改革</uText>の担い手として活躍する女性が増え，参政権を求める運動も起こった。国政で女性の選挙権をいち早く認めたのは，<uText id="U19"><label>⑦</label>オセアニア</uText>のイギリス植民地であった。第二次世界大戦後には，<uText id="U20"><label>⑧</label>独立後のインド</uText>やスリランカで，女性の首相が誕生した。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問７</label><instruction>下線部<ref target="U18">⑥</ref>に関連して，19世紀の女性について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>カルティニは，フィリピンで女子教育に尽くした。</choice>
<choice ansnum="2"><cNum>②</cNum>キュリー夫人は，Ｘ線を発見した。</choice>
<choice ansnum="3"><cNum>③</cNum>ストウは，『アンクル＝トムの小屋』で奴隷制を批判した。</choice>
<choice ansnum="4"><cNum>④</cNum>ナイティンゲールは，南アフリカ戦争で傷病兵の看護に当たった。</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問８</label><instruction>下線部<ref target="U19">⑦</ref>や太平洋の島々の歴史について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><choices anscol="A17"><choice ansnum="1"><cNum>①</cNum>ハワイは，ドイツに併合された。</choice>
<choice ansnum="2"><cNum>②</cNum>オーストラリアは，イギリスの流刑植民地とされた。</choice>
<choice ansnum="3"><cNum>③</cNum>グアムは，米西戦争の結果，アメリカ合衆国領となった。</choice>
<choice ansnum="4"><cNum>④</cNum>ニュージーランドでは，先住民のマオリがイギリスに抵抗した。</choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問９</label><instruction>下線部<ref target="U20">⑧</ref>に関連して，インドの支援を受けてバングラデシュが独立した時期は，次の年表中の<ref target="B4">ａ</ref>～<ref target="B7">ｄ</ref>のどれか。正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><data id="D10" type="table"><tbl><row><cell colspan="2"><blank id="B4"><label>ａ</label></blank></cell></row>
<row><cell>1955年</cell><cell>アジア＝アフリカ会議が開かれた。</cell></row>
<row><cell colspan="2"><blank id="B5"><label>ｂ</label></blank></cell></row>
<row><cell>1962年</cell><cell>中印国境紛争で両国軍が大規模に衝突した。</cell></row>
<row><cell colspan="2"><blank id="B6"><label>ｃ</label></blank></cell></row>
<row><cell>1979年</cell><cell>ソ連がアフガニスタンに侵攻した。</cell></row>
<row><cell colspan="2"><blank id="B7"><label>ｄ</label></blank></cell></row></tbl></data><choices anscol="A18"><choice ansnum="1"><cNum>①</cNum><ref target="B4">ａ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B5">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B7">ｄ</ref></choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>【３】</label><instruction>情報を記録し伝える手段は，社会を変える力を持った。文字・書物・メディアの歴史について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br /><uText id="U21"><label>①</label>古代の文字</uText>の多くは，使われなくなった後に読み方を忘れられ，近代になって解読された。一方，漢字は今日まで使われ続けている。<uText id="U22"><label>②</label>漢代</uText>には書写材料の改良が進み，漢字はやがて<uText id="U23"><label>③</label>ベトナム</uText>や朝鮮半島，日本にも定着した。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問１</label><instruction>下線部<ref target="U21">①</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>フェニキア文字は，ギリシア文字をもとに作られた。</choice>
<choice ansnum="2"><cNum>②</cNum>ローリンソンは，インダス文字を解読した。</choice>
<choice ansnum="3"><cNum>③</cNum>シャンポリオンは，楔形文字を解読した。</choice>
<choice ansnum="4"><cNum>④</cNum>ヴェントリスは，線文字Ｂを解読した。</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問２</label><instruction>下線部<ref target="U22">②</ref>の文化について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>昭明太子が，『文選』を編纂した。</choice>
<choice ansnum="2"><cNum>②</cNum>韓愈が，古文の復興を唱えた。</choice>
<choice ansnum="3"><cNum>③</cNum>班固が，紀伝体の歴史書を著した。</choice>
<choice ansnum="4"><cNum>④</cNum>顧愷之が，「女史箴図」を描いた。</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問３</label><instruction>下線部<ref target="U23">③</ref>の歴史について述べた次の文<ref target="L8">ａ</ref>～<ref target="L11">ｄ</ref>のうち，正しいものの組合せを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><data id="D12" type="text"><lText id="L8"><label>ａ</label>李朝は，明の支配を退けて成立した。</lText><br /><lText id="L9"><label>ｂ</label>陳朝では，字喃(チュノム)が用いられた。</lText><br /><lText id="L10"><label>ｃ</label>阮福暎は，西山朝を建てた。</lText><br /><lText id="L11"><label>ｄ</label>ファン＝ボイ＝チャウは，日本への留学運動を進めた。</lText></data><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum><ref target="L8">ａ</ref>・<ref target="L10">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L8">ａ</ref>・<ref target="L11">ｄ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L9">ｂ</ref>・<ref target="L10">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L9">ｂ</ref>・<ref target="L11">ｄ</ref></choice>
</choices>
</question>
<data id="D13" type="text"><label>Ｂ</label><br /><uText id="U24"><label>④</label>中世の西ヨーロッパ</uText>では，書物は主に修道院で筆写された。15世紀に活版印刷が実用化されると，<uText id="U25"><label>⑤</label>ルネサンス</uText>の著作が広く読まれるようになった。ルターは，<blank id="B8"><label>ア</label></blank>の保護の下で『新約聖書』をドイツ語に訳し，<blank id="B9"><label>イ</label></blank>で改革を行ったカルヴァンの著作も，印刷物として各地に広まった。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問４</label><instruction>下線部<ref target="U24">④</ref>の教会や修道院について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum>ベネディクトゥスは，モンテ＝カシノに修道院を開いた。</choice>
<choice ansnum="2"><cNum>②</cNum>シトー修道会は，開墾運動を進めた。</choice>
<choice ansnum="3"><cNum>③</cNum>インノケンティウス3世は，クレルモン宗教会議で十字軍を提唱した。</choice>
<choice ansnum="4"><cNum>④</cNum>ヴォルムス協約によって，叙任権闘争に妥協が成立した。</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問５</label><instruction>下線部<ref target="U25">⑤</ref>の時期に，『愚神礼賛』を著して教会の腐敗を風刺した人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><choices anscol="A23"><choice ansnum="1"><cNum>①</cNum>チョーサー</choice>
<choice ansnum="2"><cNum>②</cNum>エラスムス</choice>
<choice ansnum="3"><cNum>③</cNum>ラブレー</choice>
<choice ansnum="4"><cNum>④</cNum>トマス＝モア</choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問６</label><instruction>文章中の空欄<ref target="B8">ア</ref>と<ref target="B9">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><choices anscol="A24"><choice ansnum="1"><cNum>①</cNum><ref target="B8">ア</ref>―ブランデンブルク選帝侯　<ref target="B9">イ</ref>―チューリヒ</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B8">ア</ref>―ブランデンブルク選帝侯　<ref target="B9">イ</ref>―ジュネーヴ</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B8">ア</ref>―ザクセン選帝侯　<ref target="B9">イ</ref>―チューリヒ</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B8">ア</ref>―ザクセン選帝侯　<ref target="B9">イ</ref>―ジュネーヴ</choice>
</choices>
</question>
<data id="D14" type="text"><label>Ｃ</label><br />19世紀には，安価な新聞が世論を動かすようになり，<uText id="U26"><label>⑥</label>フランス第三共和政</uText>の下では，新聞に載った公開状が国論を二分した。<uText id="U27"><label>⑦</label>1920年代のアメリカ合衆国</uText>ではラジオが普及し，<uText id="U28"><label>⑧</label>冷戦</uText>の時代には，テレビの映像が国境を越えて人々に影響を及ぼした。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問７</label><instruction>下線部<ref target="U26">⑥</ref>の時期にこの国で起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum>ギゾー内閣が，選挙法改正の要求を退けた。</choice>
<choice ansnum="2"><cNum>②</cNum>政教分離法が制定された。</choice>
<choice ansnum="3"><cNum>③</cNum>アルジェリアの独立が承認された。</choice>
<choice ansnum="4"><cNum>④</cNum>メキシコへの出兵が行われた。</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問８</label><instruction>下線部<ref target="U27">⑦</ref>について述べた次の文<ref target="L12">ａ</ref>と<ref target="L13">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><data id="D15" type="text"><lText id="L12"><label>ａ</label>移民法が制定され，日本からの移民が禁止された。</lText><br /><lText id="L13"><label>ｂ</label>テネシー川流域開発公社(TVA)が設立された。</lText></data><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum><ref target="L12">ａ</ref>―正　<ref target="L13">ｂ</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L12">ａ</ref>―正　<ref target="L13">ｂ</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L12">ａ</ref>―誤　<ref target="L13">ｂ</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L12">ａ</ref>―誤　<ref target="L13">ｂ</ref>―誤</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問９</label><instruction>下線部<ref target="U28">⑧</ref>の時期のドイツについて述べた次の文<ref target="L14">ａ</ref>と<ref target="L15">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><data id="D16" type="text"><lText id="L14"><label>ａ</label>アデナウアーは，東方外交を進めてポーランドと国交を正常化した。</lText><br /><lText id="L15"><label>ｂ</label>ベルリンの壁は，西ドイツ政府によって築かれた。</lText></data><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum><ref target="L14">ａ</ref>―正　<ref target="L15">ｂ</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L14">ａ</ref>―正　<ref target="L15">ｂ</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L14">ａ</ref>―誤　<ref target="L15">ｂ</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L14">ａ</ref>―誤　<ref target="L15">ｂ</ref>―誤</choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>【４】</label><instruction>海は，人々を隔てるとともに結び付けてきた。世界史上の海と島について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D17" type="text"><label>Ａ</label><br />地中海の中央に位置するシチリア島は，ローマと<uText id="U29"><label>①</label>カルタゴ</uText>との争奪の的となった。9世紀からはムスリムの支配を受け，その後<uText id="U30"><label>②</label>ノルマン人</uText>がこれに代わった。この島は，<uText id="U31"><label>③</label>イベリア半島</uText>と並んで，アラビア語の学術が西欧に伝わる窓口となった。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問１</label><instruction>下線部<ref target="U29">①</ref>について述べた次の文<ref target="L16">ａ</ref>と<ref target="L17">ｂ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><data id="D18" type="text"><lText id="L16"><label>ａ</label>フェニキア人が建設した植民市であった。</lText><br /><lText id="L17"><label>ｂ</label>将軍ハンニバルは，ザマの戦いでローマ軍を破った。</lText></data><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum><ref target="L16">ａ</ref>―正　<ref target="L17">ｂ</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L16">ａ</ref>―正　<ref target="L17">ｂ</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L16">ａ</ref>―誤　<ref target="L17">ｂ</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L16">ａ</ref>―誤　<ref target="L17">ｂ</ref>―誤</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問２</label><instruction>下線部<ref target="U30">②</ref>の活動について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><choice ansnum="1"><cNum>①</cNum>クヌートが，ヘースティングズの戦いに勝利した。</choice>
<choice ansnum="2"><cNum>②</cNum>ロロが，両シチリア王国を建てた。</choice>
<choice ansnum="3"><cNum>③</cNum>リューリクが，ノヴゴロド国を建てたとされる。</choice>
<choice ansnum="4"><cNum>④</cNum>アルフレッド大王が，ノルマンディー公国を建てた。</choice>
</choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問３</label><instruction>下線部<ref target="U31">③</ref>の歴史について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><choices anscol="A30"><choice ansnum="1"><cNum>①</cNum>後ウマイヤ朝は，グラナダを都とした。</choice>
<choice ansnum="2"><cNum>②</cNum>カスティリャとアラゴンの統合によって，スペイン王国が成立した。</choice>
<choice ansnum="3"><cNum>③</cNum>ポルトガルの「航海王子」エンリケは，アフリカ西岸の探検を奨励した。</choice>
<choice ansnum="4"><cNum>④</cNum>西ゴート王国は，ウマイヤ朝に滅ぼされた。</choice>
</choices>
</question>
<data id="D19" type="text"><label>Ｂ</label><br />明は<uText id="U32"><label>④</label>民間人の海上交易</uText>を禁じたが，朝貢を行う琉球は，東アジアと東南アジアとを結ぶ中継地として栄えた。琉球は<uText id="U33"><label>⑤</label>朝鮮王朝</uText>とも通交した。17世紀には，<blank id="B10"><label>ア</label></blank>が台湾を拠点として清に抵抗したが，その勢力は<blank id="B11"><label>イ</label></blank>の時代に降伏した。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問４</label><instruction>下線部<ref target="U32">④</ref>に関連して，唐代の広州に初めて置かれた，海上交易を管理する役所の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>御史台</choice>
<choice ansnum="2"><cNum>②</cNum>理藩院</choice>
<choice ansnum="3"><cNum>③</cNum>市舶司</choice>
<choice ansnum="4"><cNum>④</cNum>都護府</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問５</label><instruction>下線部<ref target="U33">⑤</ref>の時代の出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><choices anscol="A32"><choice ansnum="1"><cNum>①</cNum>衛満が，王位を奪って政権を建てた。</choice>
<choice ansnum="2"><cNum>②</cNum>李舜臣が，水軍を率いて日本軍と戦った。</choice>
<choice ansnum="3"><cNum>③</cNum>崔氏による武臣政権が成立した。</choice>
<choice ansnum="4"><cNum>④</cNum>慶州に，仏国寺が創建された。</choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問６</label><instruction>文章中の空欄<ref target="B10">ア</ref>と<ref target="B11">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><choices anscol="A33"><choice ansnum="1"><cNum>①</cNum><ref target="B10">ア</ref>―鄭成功　<ref target="B11">イ</ref>―乾隆帝</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B10">ア</ref>―鄭成功　<ref target="B11">イ</ref>―康熙帝</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B10">ア</ref>―呉三桂　<ref target="B11">イ</ref>―乾隆帝</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B10">ア</ref>―呉三桂　<ref target="B11">イ</ref>―康熙帝</choice>
</choices>
</question>
<data id="D20" type="text"><label>Ｃ</label><br />カリブ海の島々では，<uText id="U34"><label>⑥</label>アフリカ</uText>から連行された奴隷を使って砂糖が生産され，その利益は<uText id="U35"><label>⑦</label>イギリス</uText>などに流れ込んだ。19世紀末以降，この海域では<uText id="U36"><label>⑧</label>アメリカ合衆国の影響力</uText>が強まった。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問７</label><instruction>下線部<ref target="U34">⑥</ref>の植民地化と独立について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><choices anscol="A34"><choice ansnum="1"><cNum>①</cNum>エチオピアは，アドワの戦いでイタリア軍を破った。</choice>
<choice ansnum="2"><cNum>②</cNum>リベリアは，フランスの植民地となった。</choice>
<choice ansnum="3"><cNum>③</cNum>ガーナは，ルムンバの指導の下で独立した。</choice>
<choice ansnum="4"><cNum>④</cNum>アンゴラは，ベルギーから独立した。</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問８</label><instruction>下線部<ref target="U35">⑦</ref>で19世紀前半に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>コブデンらの運動を背景に，穀物法が廃止された。</choice>
<choice ansnum="2"><cNum>②</cNum>ウォルポールの下で，責任内閣制が形成された。</choice>
<choice ansnum="3"><cNum>③</cNum>議会法によって，下院の優位が確立した。</choice>
<choice ansnum="4"><cNum>④</cNum>選挙法の改正で，農業労働者に選挙権が与えられた。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問９</label><instruction>下線部<ref target="U36">⑧</ref>に関連して，この国とカリブ海地域との関係について述べた次の文<ref target="L18">ａ</ref>～<ref target="L20">ｃ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><data id="D21" type="text"><lText id="L18"><label>ａ</label>パナマ運河を開通させた。</lText><br /><lText id="L19"><label>ｂ</label>キューバの憲法に，プラット条項を加えさせた。</lText><br /><lText id="L20"><label>ｃ</label>善隣外交の一環として，ハイチから撤兵した。</lText></data><choices anscol="A36"><choice ansnum="1"><cNum>①</cNum><ref target="L18">ａ</ref>→<ref target="L19">ｂ</ref>→<ref target="L20">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L18">ａ</ref>→<ref target="L20">ｃ</ref>→<ref target="L19">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L19">ｂ</ref>→<ref target="L18">ａ</ref>→<ref target="L20">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L19">ｂ</ref>→<ref target="L20">ｃ</ref>→<ref target="L18">ａ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L20">ｃ</ref>→<ref target="L18">ａ</ref>→<ref target="L19">ｂ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L20">ｃ</ref>→<ref target="L19">ｂ</ref>→<ref target="L18">ａ</ref></choice>
</choices>
</question>
</question>
</exam>
