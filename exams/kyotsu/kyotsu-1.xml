<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
kyotsu-1<br /><title>模擬試験 世界史探究</title>
<question id="Q1" minimal="no"><label>第１問</label><instruction>世界史探究の授業で，「支配者はどのように自らを語ったか」を主題として，資料を読んでいる。次の文章Ａ～Ｃを読み，後の問い(問１～８)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br />先生と生徒が，ある王の碑文について話している。(資料は，趣旨をまとめ直したものである。)<br />資料１　即位して8年の後，私はカリンガを征服した。おびただしい人が殺され，連れ去られた。私はこれを深く悔いている。今，私が最上と考えるのは，武力ではなく法による勝利である。そのため西方のギリシア人の王たちのもとにも使者を送った。<br />先生：これは<blank id="B1"><label>ア</label></blank>の王が岩に刻ませたものです。<br />森田：勝利を誇るのではなく，後悔を述べているのですね。<uText id="U1"><label>ⓐ</label>西方のギリシア人の王たち</uText>と交流があったことにも驚きました。<br />先生：<uText id="U2"><label>ⓑ</label>碑文</uText>は，当時の人の言葉を直接伝える資料ですが，誰に何を示そうとしたのかも考える必要があります。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>文章中の空欄<ref target="B1">ア</ref>に入る王朝の名<ref target="L1">あ</ref>・<ref target="L2">い</ref>と，資料１から読み取れる事柄<ref target="L3">Ｘ</ref>・<ref target="L4">Ｙ</ref>との組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><data id="D2" type="text"><lText id="L1"><label>あ</label>マウリヤ朝</lText><br /><lText id="L2"><label>い</label>クシャーナ朝</lText></data><data id="D3" type="text"><lText id="L3"><label>Ｘ</label>王は，征服戦争の後に，統治の理念を改めたと述べている。</lText><br /><lText id="L4"><label>Ｙ</label>王は，カリンガの征服に失敗したことを悔やんでいる。</lText></data><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum><ref target="L1">あ</ref>―<ref target="L3">Ｘ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">あ</ref>―<ref target="L4">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L2">い</ref>―<ref target="L3">Ｘ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L2">い</ref>―<ref target="L4">Ｙ</ref></choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>下線部<ref target="U1">ⓐ</ref>に関連して，資料１の王と同じ世紀に起こった出来事について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum>アレクサンドロス大王が，東方遠征に出発した。</choice>
<choice ansnum="2"><cNum>②</cNum>バクトリアが，セレウコス朝から自立した。</choice>
<choice ansnum="3"><cNum>③</cNum>ペロポネソス戦争が始まった。</choice>
<choice ansnum="4"><cNum>④</cNum>プトレマイオス朝が滅亡した。</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>下線部<ref target="U2">ⓑ</ref>について，生徒がメモを作った。次のメモの正誤について述べた文として最も適当なものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><data id="D4" type="text"><lText id="L5"><label>森田さんのメモ</label>ベヒストゥーン碑文は，アッシリア王の功績を神聖文字で記したものである。</lText><br /><lText id="L6"><label>小川さんのメモ</label>オルホン碑文は，突厥が独自の文字を持っていたことを示している。</lText></data><choices anscol="A3"><choice ansnum="1"><cNum>①</cNum>二人とも正しい。</choice>
<choice ansnum="2"><cNum>②</cNum>森田さんのみ正しい。</choice>
<choice ansnum="3"><cNum>③</cNum>小川さんのみ正しい。</choice>
<choice ansnum="4"><cNum>④</cNum>二人とも誤っている。</choice>
</choices>
</question>
<data id="D5" type="text"><label>Ｂ</label><br />次の資料は，ある皇帝の布告の趣旨である。<br />資料２　わが一族は北方に起こり，長く平城を都としてきた。しかしそこは武を用いる地であって，文によって治める地ではない。都を移した今，朝廷で北方の言葉を使うことを禁じる。若い官人で従わない者は，官位を下げる。<br />小川：この皇帝は都を<blank id="B2"><label>イ</label></blank>に移したのですね。<br />先生：そうです。ただし，北の辺境に残された軍人は不満を募らせ，後に反乱を起こしました。<uText id="U3"><label>ⓒ</label>同じ時期の江南</uText>には，別の王朝がありました。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>文章中の空欄<ref target="B2">イ</ref>に入る都市の名<ref target="L7">あ</ref>・<ref target="L8">い</ref>と，資料２の皇帝の時代に行われた政策<ref target="L9">Ｘ</ref>・<ref target="L10">Ｙ</ref>との組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><data id="D6" type="text"><lText id="L7"><label>あ</label>建康</lText><br /><lText id="L8"><label>い</label>洛陽</lText></data><data id="D7" type="text"><lText id="L9"><label>Ｘ</label>学科試験によって官吏を選ぶ科挙を始めた。</lText><br /><lText id="L10"><label>Ｙ</label>村落を統治するため，三長制を施行した。</lText></data><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum><ref target="L7">あ</ref>―<ref target="L9">Ｘ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L7">あ</ref>―<ref target="L10">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L8">い</ref>―<ref target="L9">Ｘ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L8">い</ref>―<ref target="L10">Ｙ</ref></choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>下線部<ref target="U3">ⓒ</ref>に関連して，南朝の社会や文化について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum>庶民の間で，『三国志演義』が読まれた。</choice>
<choice ansnum="2"><cNum>②</cNum>宮廷の画院で，徽宗が院体画を描いた。</choice>
<choice ansnum="3"><cNum>③</cNum>対句を多用する四六駢儷体が好まれた。</choice>
<choice ansnum="4"><cNum>④</cNum>副葬品として，唐三彩が盛んに作られた。</choice>
</choices>
</question>
<data id="D8" type="text"><label>Ｃ</label><br />次の資料は，ある君主の著述の趣旨である。<br />資料３　君主は国家の主人ではなく，その第一のしもべである。私の国では，誰もが自分の信じる仕方で救いを求めてよい。即位の年に私がシュレジエンに兵を進めたのも，国家の利益のためであった。<br />先生：この君主はフランスの思想家を宮殿に招きましたが，<uText id="U4"><label>ⓓ</label>貴族に依存した社会の仕組み</uText>は変えませんでした。</data>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>資料３の君主について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><choices anscol="A6"><choice ansnum="1"><cNum>①</cNum>ネヴァ川の河口に新しい都を築いた。</choice>
<choice ansnum="2"><cNum>②</cNum>長年の敵であったフランスと同盟して，七年戦争を戦った。</choice>
<choice ansnum="3"><cNum>③</cNum>第1回ポーランド分割に加わった。</choice>
<choice ansnum="4"><cNum>④</cNum>ヴェルサイユ宮殿で，ドイツ皇帝の即位式を挙げた。</choice>
</choices>
</question>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U4">ⓓ</ref>について述べた次の文章中の空欄<ref target="B3">ウ</ref>と<ref target="B4">エ</ref>に入る語句の組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><data id="D9" type="text">資料３の君主の国では，領主が農民の<blank id="B3"><label>ウ</label></blank>を用いて，西欧に輸出する<blank id="B4"><label>エ</label></blank>を生産する大農場が広く見られた。</data><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum><ref target="B3">ウ</ref>―賦役労働　<ref target="B4">エ</ref>―綿花</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B3">ウ</ref>―賦役労働　<ref target="B4">エ</ref>―穀物</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B3">ウ</ref>―自由な契約に基づく賃労働　<ref target="B4">エ</ref>―綿花</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B3">ウ</ref>―自由な契約に基づく賃労働　<ref target="B4">エ</ref>―穀物</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>授業の後，生徒は君主の権力を制限した出来事を調べた。これについて述べた次の文<ref target="L11">Ⅰ</ref>～<ref target="L13">Ⅲ</ref>が，年代の古いものから順に正しく配列されているものを，後の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><data id="D10" type="text"><lText id="L11"><label>Ⅰ</label>ネーデルラントの北部諸州が，フェリペ2世の統治権を否認した。</lText><br /><lText id="L12"><label>Ⅱ</label>ジョン王が，貴族の要求を認める文書に同意した。</lText><br /><lText id="L13"><label>Ⅲ</label>ウィリアム3世とメアリ2世が，権利の宣言を受け入れた。</lText></data><choices anscol="A8"><choice ansnum="1"><cNum>①</cNum><ref target="L11">Ⅰ</ref>→<ref target="L12">Ⅱ</ref>→<ref target="L13">Ⅲ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L11">Ⅰ</ref>→<ref target="L13">Ⅲ</ref>→<ref target="L12">Ⅱ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L12">Ⅱ</ref>→<ref target="L11">Ⅰ</ref>→<ref target="L13">Ⅲ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L12">Ⅱ</ref>→<ref target="L13">Ⅲ</ref>→<ref target="L11">Ⅰ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L13">Ⅲ</ref>→<ref target="L11">Ⅰ</ref>→<ref target="L12">Ⅱ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L13">Ⅲ</ref>→<ref target="L12">Ⅱ</ref>→<ref target="L11">Ⅰ</ref></choice>
</choices>
</question>
</question>
<question id="Q10" minimal="no"><label>第２問</label><instruction>あるクラスで，「人と物の移動」を主題として，班ごとに学習している。次の文章Ａ～Ｃを読み，後の問い(問１～８)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br />1班は，カイロの学者が残した記録の趣旨を紹介した。<br />資料１　西方の黒人の国の王が，メッカへ向かう途中でこの町に滞在した。王は宮廷の役人に残らず金を贈り，従者たちも市場で惜しみなく金を使った。そのため金の値打ちは下がり，十年余りたった今も元に戻らない。<br />石井：この王は，1324年に巡礼をした<blank id="B5"><label>ア</label></blank>のマンサ＝ムーサです。<br />先生：<uText id="U5"><label>ⓐ</label>当時カイロを都としていた王朝</uText>は，<uText id="U6"><label>ⓑ</label>インド洋と地中海を結ぶ交易</uText>でも利益を得ていました。</data>
<question anscol="A9" answer_style="multipleChoice" id="Q11" minimal="yes"><label>問１</label><instruction>文章中の空欄<ref target="B5">ア</ref>に入る国の名<ref target="L14">あ</ref>・<ref target="L15">い</ref>と，資料１から読み取れる事柄<ref target="L16">Ｘ</ref>・<ref target="L17">Ｙ</ref>との組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><data id="D12" type="text"><lText id="L14"><label>あ</label>マリ王国</lText><br /><lText id="L15"><label>い</label>ソンガイ王国</lText></data><data id="D13" type="text"><lText id="L16"><label>Ｘ</label>大量の金が持ち込まれたため，カイロで金の価値が下落した。</lText><br /><lText id="L17"><label>Ｙ</label>王の一行が金を買い集めたため，カイロで金が不足した。</lText></data><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum><ref target="L14">あ</ref>―<ref target="L16">Ｘ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L14">あ</ref>―<ref target="L17">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L15">い</ref>―<ref target="L16">Ｘ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L15">い</ref>―<ref target="L17">Ｙ</ref></choice>
</choices>
</question>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問２</label><instruction>下線部<ref target="U5">ⓐ</ref>について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>アッバース1世が，ホルムズ島からポルトガル人を追放した。</choice>
<choice ansnum="2"><cNum>②</cNum>シーア派を奉じ，君主がカリフを称した。</choice>
<choice ansnum="3"><cNum>③</cNum>バイバルスが，シリアでモンゴル軍や十字軍と戦った。</choice>
<choice ansnum="4"><cNum>④</cNum>サラディンが，十字軍からイェルサレムを奪回した。</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問３</label><instruction>下線部<ref target="U6">ⓑ</ref>に従事し，アデンとエジプトの間で香辛料などを扱った商人の呼称として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>徽州商人</choice>
<choice ansnum="2"><cNum>②</cNum>ハンザ商人</choice>
<choice ansnum="3"><cNum>③</cNum>ソグド商人</choice>
<choice ansnum="4"><cNum>④</cNum>カーリミー商人</choice>
</choices>
</question>
<data id="D14" type="text"><label>Ｂ</label><br />2班は，16世紀末の福建の役人の意見書を想定して，次の文章を作った。<br />資料２　沿海の民は田が乏しく，海を田としている。かつて渡航を厳しく禁じた時には，商人が転じて賊となった。禁を緩めてからは，民は絹を積んでルソンへ渡り，銀を得て帰るようになり，賊も減った。再び禁じるべきではない。<br />中村：ルソン島の<blank id="B6"><label>イ</label></blank>は，<blank id="B7"><label>ウ</label></blank>の拠点でした。<br />先生：<uText id="U7"><label>ⓒ</label>この時期に中国へ流れ込んだ銀</uText>は，社会を大きく変えました。</data>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問４</label><instruction>文章中の空欄<ref target="B6">イ</ref>と<ref target="B7">ウ</ref>に入る語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><choices anscol="A12"><choice ansnum="1"><cNum>①</cNum><ref target="B6">イ</ref>―バタヴィア　<ref target="B7">ウ</ref>―オランダ</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B6">イ</ref>―バタヴィア　<ref target="B7">ウ</ref>―スペイン</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">イ</ref>―マニラ　<ref target="B7">ウ</ref>―オランダ</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B6">イ</ref>―マニラ　<ref target="B7">ウ</ref>―スペイン</choice>
</choices>
</question>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問５</label><instruction>資料２について，生徒がメモを作った。次のメモの正誤について述べた文として最も適当なものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><data id="D15" type="text"><lText id="L18"><label>中村さんのメモ</label>書き手は，渡航の禁止がかえって治安を悪化させたと考えている。</lText><br /><lText id="L19"><label>原さんのメモ</label>資料中の「賊」には，多くの中国人を含む後期倭寇が当てはまる。</lText></data><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>二人とも正しい。</choice>
<choice ansnum="2"><cNum>②</cNum>中村さんのみ正しい。</choice>
<choice ansnum="3"><cNum>③</cNum>原さんのみ正しい。</choice>
<choice ansnum="4"><cNum>④</cNum>二人とも誤っている。</choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問６</label><instruction>下線部<ref target="U7">ⓒ</ref>に関連して，資料２が想定している王朝の後期の社会について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><choices anscol="A14"><choice ansnum="1"><cNum>①</cNum>ヨーロッパ船との貿易が，公行に独占された。</choice>
<choice ansnum="2"><cNum>②</cNum>交鈔の濫発によって，物価が高騰した。</choice>
<choice ansnum="3"><cNum>③</cNum>アヘンの密輸入によって，銀が国外に流出した。</choice>
<choice ansnum="4"><cNum>④</cNum>科挙の合格者や官僚経験者が，郷紳として地域で力を持った。</choice>
</choices>
</question>
<data id="D16" type="text"><label>Ｃ</label><br />3班は，ある移民の回想をもとに発表した。<br />資料３　主食の芋が畑で腐る年が続き，村では多くの人が死んだ。それでも海の向こうの地主は地代を求めた。私たち一家は1848年に船に乗り，ボストンに着いた。カトリックだという理由で，仕事を断られることも多かった。<br />原：書き手の故郷は<blank id="B8"><label>エ</label></blank>です。19世紀には，<uText id="U8"><label>ⓓ</label>アジアからも多くの人が海を渡りました</uText>。</data>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問７</label><instruction>文章中の空欄<ref target="B8">エ</ref>に入る地域の歴史について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum>ロシア革命の際に，ロシアから独立した。</choice>
<choice ansnum="2"><cNum>②</cNum>第一次世界大戦中に，イースター蜂起が起こった。</choice>
<choice ansnum="3"><cNum>③</cNum>コシューシコが，国土の分割に抵抗した。</choice>
<choice ansnum="4"><cNum>④</cNum>カルボナリが，立憲革命を起こした。</choice>
</choices>
</question>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問８</label><instruction>下線部<ref target="U8">ⓓ</ref>に関連して，19世紀の移民について述べた次の文<ref target="L20">あ</ref>と<ref target="L21">い</ref>の正誤の組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><data id="D17" type="text"><lText id="L20"><label>あ</label>マレー半島の錫鉱山では，多くの中国系の移民が働いた。</lText><br /><lText id="L21"><label>い</label>アメリカ合衆国では，大陸横断鉄道の着工前に，中国人労働者の移民が法律で禁止された。</lText></data><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum><ref target="L20">あ</ref>―正　<ref target="L21">い</ref>―正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L20">あ</ref>―正　<ref target="L21">い</ref>―誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L20">あ</ref>―誤　<ref target="L21">い</ref>―正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L20">あ</ref>―誤　<ref target="L21">い</ref>―誤</choice>
</choices>
</question>
</question>
<question id="Q19" minimal="no"><label>第３問</label><instruction>世界史探究の授業で，「知識の継承と社会」について考えている。次の文章Ａ～Ｃを読み，後の問い(問１～８)に答えよ。<br />(配点 25)</instruction>
<data id="D18" type="text"><label>Ａ</label><br />先生と生徒が，図書館で話している。<br />先生：バグダードの<blank id="B9"><label>ア</label></blank>では，ギリシア語の文献が組織的に翻訳されました。それが12世紀に，イベリア半島の<blank id="B10"><label>イ</label></blank>などでラテン語に訳されます。<br />上田：それで<uText id="U9"><label>ⓐ</label>西ヨーロッパの学問</uText>が変わったのですね。本を作るには紙も必要です。<br />先生：製紙法は，<uText id="U10"><label>ⓑ</label>751年の戦い</uText>を機に西へ伝わったと言われてきました。ただし，それ以前から中央アジアで紙が作られていたとする研究もあります。</data>
<question anscol="A17" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問１</label><instruction>文章中の空欄<ref target="B9">ア</ref>と<ref target="B10">イ</ref>に入る語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><choices anscol="A17"><choice ansnum="1"><cNum>①</cNum><ref target="B9">ア</ref>―知恵の館　<ref target="B10">イ</ref>―パレルモ</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B9">ア</ref>―知恵の館　<ref target="B10">イ</ref>―トレド</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B9">ア</ref>―アズハル学院　<ref target="B10">イ</ref>―パレルモ</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B9">ア</ref>―アズハル学院　<ref target="B10">イ</ref>―トレド</choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q21" minimal="yes"><label>問２</label><instruction>下線部<ref target="U9">ⓐ</ref>に関連して，翻訳された文献が中世の学問に与えた影響について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><choices anscol="A18"><choice ansnum="1"><cNum>①</cNum>アンセルムスが，地動説を唱えた。</choice>
<choice ansnum="2"><cNum>②</cNum>ロジャー＝ベーコンが，実験を退けて信仰のみを重んじた。</choice>
<choice ansnum="3"><cNum>③</cNum>トマス＝アクィナスが，アリストテレスの哲学を用いて神学を体系化した。</choice>
<choice ansnum="4"><cNum>④</cNum>アウグスティヌスが，イブン＝シーナーの説を用いて『神の国』を著した。</choice>
</choices>
</question>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問３</label><instruction>下線部<ref target="U10">ⓑ</ref>で唐と戦った王朝の名<ref target="L22">あ</ref>・<ref target="L23">い</ref>と，先生が最後に紹介した研究の根拠となり得る資料<ref target="L24">Ｘ</ref>・<ref target="L25">Ｙ</ref>との組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><data id="D19" type="text"><lText id="L22"><label>あ</label>アッバース朝</lText><br /><lText id="L23"><label>い</label>ウマイヤ朝</lText></data><data id="D20" type="text"><lText id="L24"><label>Ｘ</label>9世紀の日付があり，バグダードで作られたと判明した紙の文書</lText><br /><lText id="L25"><label>Ｙ</label>8世紀初めの日付があり，サマルカンド付近で作られたと判明した紙の文書</lText></data><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum><ref target="L22">あ</ref>―<ref target="L24">Ｘ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L22">あ</ref>―<ref target="L25">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L23">い</ref>―<ref target="L24">Ｘ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L23">い</ref>―<ref target="L25">Ｙ</ref></choice>
</choices>
</question>
<data id="D21" type="text"><label>Ｂ</label><br />次の資料は，15世紀のある国王の言葉と，臣下の意見の趣旨である。<br />資料１　わが国の言葉は中国と異なり，漢字では民が思いを書き表せない。私はこれを哀れみ，新たに二十八の字を作った。<br />資料２　わが国は代々中国の制度に従ってきました。別に文字を作れば，役人は易しい字だけで満足し，聖賢の学問を怠るでしょう。<br />先生：<uText id="U11"><label>ⓒ</label>この王朝</uText>の支配層は，その後も漢文を重んじました。</data>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問４</label><instruction>資料１・２について，生徒がメモを作った。次のメモの正誤について述べた文として最も適当なものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><data id="D22" type="text"><lText id="L26"><label>上田さんのメモ</label>資料１の国王は世宗で，民が使いやすい文字を作ろうとしている。</lText><br /><lText id="L27"><label>金子さんのメモ</label>資料２の臣下は，中国からの文化的な自立を求めて，新しい文字に賛成している。</lText></data><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>二人とも正しい。</choice>
<choice ansnum="2"><cNum>②</cNum>上田さんのみ正しい。</choice>
<choice ansnum="3"><cNum>③</cNum>金子さんのみ正しい。</choice>
<choice ansnum="4"><cNum>④</cNum>二人とも誤っている。</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問５</label><instruction>下線部<ref target="U11">ⓒ</ref>について述べた文として誤っているものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum>清の侵攻を受けて，その冊封を受け入れた。</choice>
<choice ansnum="2"><cNum>②</cNum>江戸幕府に，通信使を派遣した。</choice>
<choice ansnum="3"><cNum>③</cNum>仏教を国教とし，モンゴル軍の退散を祈って大蔵経を刊行した。</choice>
<choice ansnum="4"><cNum>④</cNum>両班が，官僚の地位をほぼ独占した。</choice>
</choices>
</question>
<data id="D23" type="text"><label>Ｃ</label><br />金子さんは，19世紀後半のある官僚の意見を要約した。<br />資料３　わが国の政治や道徳は西洋に勝っているが，火器と汽船だけは及ばない。長髪の賊を討った際に，私は淮軍を率いてそれを痛感した。工場を建て，その製法を学ぶべきである。<br />金子：この官僚は<blank id="B11"><label>ウ</label></blank>です。後の世代は，<uText id="U12"><label>ⓓ</label>この考え方には限界がある</uText>として，制度そのものの改革を求めました。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問６</label><instruction>文章中の空欄<ref target="B11">ウ</ref>に入る人物の名<ref target="L28">あ</ref>・<ref target="L29">い</ref>と，資料３に表れている考え方<ref target="L30">Ｘ</ref>・<ref target="L31">Ｙ</ref>との組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><data id="D24" type="text"><lText id="L28"><label>あ</label>林則徐</lText><br /><lText id="L29"><label>い</label>李鴻章</lText></data><data id="D25" type="text"><lText id="L30"><label>Ｘ</label>皇帝による統治を廃して，西洋の共和政を取り入れる。</lText><br /><lText id="L31"><label>Ｙ</label>伝統的な体制を保ちながら，西洋の技術を取り入れる。</lText></data><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum><ref target="L28">あ</ref>―<ref target="L30">Ｘ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L28">あ</ref>―<ref target="L31">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L29">い</ref>―<ref target="L30">Ｘ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L29">い</ref>―<ref target="L31">Ｙ</ref></choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問７</label><instruction>下線部<ref target="U12">ⓓ</ref>に関連して，清末の中国の出来事について述べた次の文<ref target="L32">Ⅰ</ref>～<ref target="L34">Ⅲ</ref>が，年代の古いものから順に正しく配列されているものを，後の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><data id="D26" type="text"><lText id="L32"><label>Ⅰ</label>武昌で，新軍が蜂起した。</lText><br /><lText id="L33"><label>Ⅱ</label>科挙が廃止された。</lText><br /><lText id="L34"><label>Ⅲ</label>光緒帝の下で始まった改革が，西太后らによって中止された。</lText></data><choices anscol="A23"><choice ansnum="1"><cNum>①</cNum><ref target="L32">Ⅰ</ref>→<ref target="L33">Ⅱ</ref>→<ref target="L34">Ⅲ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L32">Ⅰ</ref>→<ref target="L34">Ⅲ</ref>→<ref target="L33">Ⅱ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L33">Ⅱ</ref>→<ref target="L32">Ⅰ</ref>→<ref target="L34">Ⅲ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L33">Ⅱ</ref>→<ref target="L34">Ⅲ</ref>→<ref target="L32">Ⅰ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L34">Ⅲ</ref>→<ref target="L32">Ⅰ</ref>→<ref target="L33">Ⅱ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L34">Ⅲ</ref>→<ref target="L33">Ⅱ</ref>→<ref target="L32">Ⅰ</ref></choice>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問８</label><instruction>金子さんは，同じころのアジアの改革者や思想家についても調べた。人物とその活動との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><choices anscol="A24"><choice ansnum="1"><cNum>①</cNum>チュラロンコン―ドンズー運動を組織した。</choice>
<choice ansnum="2"><cNum>②</cNum>アフガーニー―パン＝イスラーム主義を唱えた。</choice>
<choice ansnum="3"><cNum>③</cNum>ティラク―タイの行政を近代化した。</choice>
<choice ansnum="4"><cNum>④</cNum>ホセ＝リサール―イスラーム同盟を結成した。</choice>
</choices>
</question>
</question>
<question id="Q28" minimal="no"><label>第４問</label><instruction>世界史探究の授業で，「自由と独立の意味」を主題として，探究活動を行っている。次の文章Ａ～Ｃを読み，後の問い(問１～８)に答えよ。<br />(配点 25)</instruction>
<data id="D27" type="text"><label>Ａ</label><br />次の資料は，19世紀初めに独立したある国の指導者の宣言の趣旨である。<br />資料１　我々は鎖を断ち切った。ボナパルトが送った軍隊も，この島に奴隷制を戻すことはできなかった。我々は植民地としての名を捨て，独立して生きることを誓う。<br />松本：周りの<uText id="U13"><label>ⓐ</label>ラテンアメリカの独立運動</uText>も，この国に続いたのですね。<br />先生：はい。ただし，その指導層は，<uText id="U14"><label>ⓑ</label>この国</uText>と同じことが起こるのを恐れてもいました。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問１</label><instruction>下線部<ref target="U13">ⓐ</ref>を主に指導した人々<ref target="L35">あ</ref>・<ref target="L36">い</ref>と，その人々が資料１の国の出来事を恐れた理由<ref target="L37">Ｘ</ref>・<ref target="L38">Ｙ</ref>との組合せとして正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><data id="D28" type="text"><lText id="L35"><label>あ</label>クリオーリョ</lText><br /><lText id="L36"><label>い</label>ペニンスラール</lText></data><data id="D29" type="text"><lText id="L37"><label>Ｘ</label>地主として，奴隷や先住民を支配する立場にあったから。</lText><br /><lText id="L38"><label>Ｙ</label>本国から派遣された官僚として，重商主義を守ろうとしたから。</lText></data><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum><ref target="L35">あ</ref>―<ref target="L37">Ｘ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L35">あ</ref>―<ref target="L38">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L36">い</ref>―<ref target="L37">Ｘ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L36">い</ref>―<ref target="L38">Ｙ</ref></choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問２</label><instruction>下線部<ref target="U14">ⓑ</ref>の独立につながる蜂起を指導した人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>トゥサン＝ルヴェルチュール</choice>
<choice ansnum="2"><cNum>②</cNum>イダルゴ</choice>
<choice ansnum="3"><cNum>③</cNum>サン＝マルティン</choice>
<choice ansnum="4"><cNum>④</cNum>フアレス</choice>
</choices>
</question>
<data id="D30" type="text"><label>Ｂ</label><br />次の資料は，第一次世界大戦中に出された二つの文書の趣旨である。<br />資料２　わが労働者と農民の政府は，全交戦国に対し，領土の併合も償金もない講和を直ちに結ぶよう提案する。<br />資料３　講和は公開の場で結ばれ，海洋の航行は自由でなければならない。大小の国の独立を保障するため，諸国の連合組織を作るべきである。<br />先生：これらの文書は，<uText id="U15"><label>ⓒ</label>アジアの人々の期待</uText>を高めました。</data>
<question anscol="A27" answer_style="multipleChoice" id="Q31" minimal="yes"><label>問３</label><instruction>資料２を出した政府について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum>ケレンスキーを首相として，戦争を継続した。</choice>
<choice ansnum="2"><cNum>②</cNum>十月宣言を出して，国会の開設を約束した。</choice>
<choice ansnum="3"><cNum>③</cNum>パリ講和会議に，戦勝国として参加した。</choice>
<choice ansnum="4"><cNum>④</cNum>ドイツなどと，ブレスト＝リトフスク条約を結んだ。</choice>
</choices>
</question>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問４</label><instruction>資料３について，生徒がメモを作った。次のメモの正誤について述べた文として最も適当なものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><data id="D31" type="text"><lText id="L39"><label>松本さんのメモ</label>これを発表した大統領の国は，資料中の「連合組織」の常任理事国となった。</lText><br /><lText id="L40"><label>井上さんのメモ</label>資料中の「連合組織」は，ニューヨークに本部を置いた。</lText></data><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum>二人とも正しい。</choice>
<choice ansnum="2"><cNum>②</cNum>松本さんのみ正しい。</choice>
<choice ansnum="3"><cNum>③</cNum>井上さんのみ正しい。</choice>
<choice ansnum="4"><cNum>④</cNum>二人とも誤っている。</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問５</label><instruction>下線部<ref target="U15">ⓒ</ref>に関連して，1919年に起こった出来事について述べた次の文<ref target="L41">あ</ref>～<ref target="L44">え</ref>のうち，正しいものの組合せを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><data id="D32" type="text"><lText id="L41"><label>あ</label>朝鮮で，三・一独立運動が起こった。</lText><br /><lText id="L42"><label>い</label>上海で，五・三〇運動が起こった。</lText><br /><lText id="L43"><label>う</label>アフガニスタンが，イギリスから外交権を回復した。</lText><br /><lText id="L44"><label>え</label>インドネシア国民党が結成された。</lText></data><choices anscol="A29"><choice ansnum="1"><cNum>①</cNum><ref target="L41">あ</ref>・<ref target="L43">う</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L41">あ</ref>・<ref target="L44">え</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L42">い</ref>・<ref target="L43">う</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L42">い</ref>・<ref target="L44">え</ref></choice>
</choices>
</question>
<data id="D33" type="text"><label>Ｃ</label><br />井上さんは，次のパネルを作った。<br />パネル　1957年に独立した<blank id="B12"><label>ア</label></blank>の指導者エンクルマは，自国の独立は大陸全体の解放と結び付かなければ意味がないと訴えた。1963年には<blank id="B13"><label>イ</label></blank>が結成された。しかし，多くの国は植民地時代から続く少数の輸出品に頼っており，<uText id="U16"><label>ⓓ</label>経済的な自立</uText>は容易ではなかった。また，大陸の南部では<uText id="U17"><label>ⓔ</label>人種による差別</uText>が長く続いた。</data>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問６</label><instruction>パネル中の空欄<ref target="B12">ア</ref>と<ref target="B13">イ</ref>に入る語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><choices anscol="A30"><choice ansnum="1"><cNum>①</cNum><ref target="B12">ア</ref>―ギニア　<ref target="B13">イ</ref>―アフリカ統一機構(OAU)</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B12">ア</ref>―ギニア　<ref target="B13">イ</ref>―アフリカ連合(AU)</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B12">ア</ref>―ガーナ　<ref target="B13">イ</ref>―アフリカ統一機構(OAU)</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B12">ア</ref>―ガーナ　<ref target="B13">イ</ref>―アフリカ連合(AU)</choice>
</choices>
</question>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問７</label><instruction>下線部<ref target="U16">ⓓ</ref>を目指す発展途上国の動きについて述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>南北間の格差の是正を求め，国連貿易開発会議(UNCTAD)の設立を実現した。</choice>
<choice ansnum="2"><cNum>②</cNum>先進国に対抗するため，経済協力開発機構(OECD)を結成した。</choice>
<choice ansnum="3"><cNum>③</cNum>資源価格を引き下げるため，石油輸出国機構(OPEC)を結成した。</choice>
<choice ansnum="4"><cNum>④</cNum>通貨の安定を図るため，プラザ合意を結んだ。</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問８</label><instruction>下線部<ref target="U17">ⓔ</ref>に関連して，南アフリカ共和国でアパルトヘイトの根幹をなす諸法が撤廃された時期は，次の年表中の<ref target="B14">ａ</ref>～<ref target="B17">ｄ</ref>のどれか。正しいものを，後の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><data id="D34" type="table"><tbl><row><cell colspan="2"><blank id="B14"><label>ａ</label></blank></cell></row>
<row><cell>1960年</cell><cell>「アフリカの年」に17か国が独立した。</cell></row>
<row><cell colspan="2"><blank id="B15"><label>ｂ</label></blank></cell></row>
<row><cell>1975年</cell><cell>モザンビークが独立した。</cell></row>
<row><cell colspan="2"><blank id="B16"><label>ｃ</label></blank></cell></row>
<row><cell>1989年</cell><cell>マルタ会談が開かれた。</cell></row>
<row><cell colspan="2"><blank id="B17"><label>ｄ</label></blank></cell></row></tbl></data><choices anscol="A32"><choice ansnum="1"><cNum>①</cNum><ref target="B14">ａ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B15">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B16">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B17">ｄ</ref></choice>
</choices>
</question>
</question>
</exam>
