<?xml version="1.0" encoding="UTF-8"?>
<exam source="examsolver (model-written)" subject="SekaishiB">
test-3<br /><title>模擬試験 世界史Ｂ</title>
<question id="Q1" minimal="no"><label>第１問</label><instruction>支配者は，自らの権威を様々な方法で示そうとした。世界史上の君主と王権について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D1" type="text"><label>Ａ</label><br />古代エジプトの王は神の化身とされ，<uText id="U1"><label>ⓐ</label>新王国</uText>の時代には巨大な神殿を造営した。<uText id="U2"><label>ⓑ</label>アケメネス朝</uText>の王は，諸民族が貢ぎ物をささげる姿を宮殿の壁に彫らせた。<uText id="U3"><label>ⓒ</label>古代インド</uText>では，正しい法によって世界を治める王が理想とされた。</data>
<question anscol="A1" answer_style="multipleChoice" id="Q2" minimal="yes"><label>問１</label><instruction>下線部<ref target="U1">ⓐ</ref>の時代のエジプトについて述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A1">１</ansColumn><br /><choices anscol="A1"><choice ansnum="1"><cNum>①</cNum>ヒクソスが侵入して，王朝を建てた。</choice>
<choice ansnum="2"><cNum>②</cNum>ムセイオンで，自然科学が研究された。</choice>
<choice ansnum="3"><cNum>③</cNum>テル＝エル＝アマルナに都が移された。</choice>
<choice ansnum="4"><cNum>④</cNum>ギザに，クフ王のピラミッドが築かれた。</choice>
</choices>
</question>
<question anscol="A2" answer_style="multipleChoice" id="Q3" minimal="yes"><label>問２</label><instruction>下線部<ref target="U2">ⓑ</ref>について述べた次の文<ref target="L1">Ｘ</ref>と<ref target="L2">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A2">２</ansColumn><br /><data id="D2" type="text"><lText id="L1"><label>Ｘ</label>ダレイオス1世は，各州にサトラップを置いた。</lText><br /><lText id="L2"><label>Ｙ</label>キュロス2世は，バビロンに捕らわれていたユダヤ人を解放した。</lText></data><choices anscol="A2"><choice ansnum="1"><cNum>①</cNum><ref target="L1">Ｘ</ref>－正　<ref target="L2">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L1">Ｘ</ref>－正　<ref target="L2">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L1">Ｘ</ref>－誤　<ref target="L2">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L1">Ｘ</ref>－誤　<ref target="L2">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A3" answer_style="multipleChoice" id="Q4" minimal="yes"><label>問３</label><instruction>下線部<ref target="U3">ⓒ</ref>の王について述べた次の文<ref target="L3">Ｘ</ref>～<ref target="L5">Ｚ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A3">３</ansColumn><br /><data id="D3" type="text"><lText id="L3"><label>Ｘ</label>カニシカ王が，プルシャプラを都として仏教を保護した。</lText><br /><lText id="L4"><label>Ｙ</label>ハルシャ王が，カナウジを都として北インドを支配した。</lText><br /><lText id="L5"><label>Ｚ</label>チャンドラグプタが，ナンダ朝を倒した。</lText></data><choices anscol="A3"><choice ansnum="1"><cNum>①</cNum><ref target="L3">Ｘ</ref>→<ref target="L4">Ｙ</ref>→<ref target="L5">Ｚ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L3">Ｘ</ref>→<ref target="L5">Ｚ</ref>→<ref target="L4">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L4">Ｙ</ref>→<ref target="L3">Ｘ</ref>→<ref target="L5">Ｚ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L4">Ｙ</ref>→<ref target="L5">Ｚ</ref>→<ref target="L3">Ｘ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L5">Ｚ</ref>→<ref target="L3">Ｘ</ref>→<ref target="L4">Ｙ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L5">Ｚ</ref>→<ref target="L4">Ｙ</ref>→<ref target="L3">Ｘ</ref></choice>
</choices>
</question>
<data id="D4" type="text"><label>Ｂ</label><br />明を建てた<uText id="U4"><label>ⓓ</label>洪武帝</uText>は，権力を皇帝に集中させた。後の清の皇帝は，中華の天子であると同時に，<uText id="U5"><label>ⓔ</label>北方の遊牧民</uText>に対してはハンとして君臨した。清では，<blank id="B1"><label>ア</label></blank>の時に軍機処が設けられ，次の皇帝の時には，古今の書物を集めた<blank id="B2"><label>イ</label></blank>が編纂された。</data>
<question anscol="A4" answer_style="multipleChoice" id="Q5" minimal="yes"><label>問４</label><instruction>下線部<ref target="U4">ⓓ</ref>の事績について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A4">４</ansColumn><br /><choices anscol="A4"><choice ansnum="1"><cNum>①</cNum>民衆を教化するため，六諭を定めた。</choice>
<choice ansnum="2"><cNum>②</cNum>張居正を登用して，財政の再建を図った。</choice>
<choice ansnum="3"><cNum>③</cNum>都を南京から北京に移した。</choice>
<choice ansnum="4"><cNum>④</cNum>鄭和に，南海への遠征を命じた。</choice>
</choices>
</question>
<question anscol="A5" answer_style="multipleChoice" id="Q6" minimal="yes"><label>問５</label><instruction>下線部<ref target="U5">ⓔ</ref>の歴史について述べた文として適当でないものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A5">５</ansColumn><br /><choices anscol="A5"><choice ansnum="1"><cNum>①</cNum>オイラトのエセンは，明の皇帝を捕らえた。</choice>
<choice ansnum="2"><cNum>②</cNum>匈奴の冒頓単于は，漢の高祖を破った。</choice>
<choice ansnum="3"><cNum>③</cNum>ウイグルは，キルギスに敗れて四散した。</choice>
<choice ansnum="4"><cNum>④</cNum>柔然は，突厥を滅ぼしてモンゴル高原を支配した。</choice>
</choices>
</question>
<question anscol="A6" answer_style="multipleChoice" id="Q7" minimal="yes"><label>問６</label><instruction>文章中の空欄<ref target="B1">ア</ref>と<ref target="B2">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A6">６</ansColumn><br /><choices anscol="A6"><tbl><row><choice ansnum="1"><cNum>①</cNum><cell><ref target="B1">ア</ref>－順治帝</cell><cell><ref target="B2">イ</ref>－『永楽大典』</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell><ref target="B1">ア</ref>－順治帝</cell><cell><ref target="B2">イ</ref>－『四庫全書』</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell><ref target="B1">ア</ref>－雍正帝</cell><cell><ref target="B2">イ</ref>－『永楽大典』</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell><ref target="B1">ア</ref>－雍正帝</cell><cell><ref target="B2">イ</ref>－『四庫全書』</cell></choice></row></tbl>
</choices>
</question>
<data id="D5" type="text"><label>Ｃ</label><br />フランスでは，<uText id="U6"><label>ⓕ</label>カペー朝</uText>の下で王権が次第に伸張した。<uText id="U7"><label>ⓖ</label>ルイ14世</uText>は，壮麗な宮殿での儀礼を通じて貴族を序列化し，その<uText id="U8"><label>ⓗ</label>宮廷文化</uText>は各国の模範となった。</data>
<question anscol="A7" answer_style="multipleChoice" id="Q8" minimal="yes"><label>問７</label><instruction>下線部<ref target="U6">ⓕ</ref>の王について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A7">７</ansColumn><br /><choices anscol="A7"><choice ansnum="1"><cNum>①</cNum>フィリップ2世は，教皇庁をアヴィニョンに移した。</choice>
<choice ansnum="2"><cNum>②</cNum>フィリップ4世は，聖職者・貴族・平民の代表からなる三部会を招集した。</choice>
<choice ansnum="3"><cNum>③</cNum>ユーグ＝カペーは，ラヴェンナ地方を教皇に寄進した。</choice>
<choice ansnum="4"><cNum>④</cNum>ルイ9世は，第1回十字軍に参加した。</choice>
</choices>
</question>
<question anscol="A8" answer_style="multipleChoice" id="Q9" minimal="yes"><label>問８</label><instruction>下線部<ref target="U7">ⓖ</ref>の治世に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A8">８</ansColumn><br /><choices anscol="A8"><choice ansnum="1"><cNum>①</cNum>サンバルテルミの虐殺が起こった。</choice>
<choice ansnum="2"><cNum>②</cNum>ナントの勅令が廃止され，多くのユグノーが亡命した。</choice>
<choice ansnum="3"><cNum>③</cNum>テュルゴーが，財政改革を試みた。</choice>
<choice ansnum="4"><cNum>④</cNum>カナダが，パリ条約でイギリスに割譲された。</choice>
</choices>
</question>
<question anscol="A9" answer_style="multipleChoice" id="Q10" minimal="yes"><label>問９</label><instruction>下線部<ref target="U8">ⓗ</ref>に関連して，スペインの宮廷画家として「ラス＝メニーナス(女官たち)」を描いた人物の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A9">９</ansColumn><br /><choices anscol="A9"><choice ansnum="1"><cNum>①</cNum>ベラスケス</choice>
<choice ansnum="2"><cNum>②</cNum>ワトー</choice>
<choice ansnum="3"><cNum>③</cNum>ドラクロワ</choice>
<choice ansnum="4"><cNum>④</cNum>レンブラント</choice>
</choices>
</question>
</question>
<question id="Q11" minimal="no"><label>第２問</label><instruction>貨幣や商業の歴史は，地域間の結び付きをよく示している。世界史上の貨幣と商業について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D6" type="text"><label>Ａ</label><br />金属の打刻貨幣は，前7世紀に小アジアの<blank id="B3"><label>ア</label></blank>で造られ始めたとされ，<uText id="U9"><label>ⓐ</label>ギリシアのポリス</uText>に広まった。<uText id="U10"><label>ⓑ</label>帝政期のローマ</uText>の金貨は，季節風を利用した貿易によって，遠く南インドにまで運ばれた。</data>
<question anscol="A10" answer_style="multipleChoice" id="Q12" minimal="yes"><label>問１</label><instruction>文章中の空欄<ref target="B3">ア</ref>に入れる国の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A10">10</ansColumn><br /><choices anscol="A10"><choice ansnum="1"><cNum>①</cNum>ミタンニ</choice>
<choice ansnum="2"><cNum>②</cNum>バクトリア</choice>
<choice ansnum="3"><cNum>③</cNum>リディア</choice>
<choice ansnum="4"><cNum>④</cNum>メディア</choice>
</choices>
</question>
<question anscol="A11" answer_style="multipleChoice" id="Q13" minimal="yes"><label>問２</label><instruction>下線部<ref target="U9">ⓐ</ref>について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A11">11</ansColumn><br /><choices anscol="A11"><choice ansnum="1"><cNum>①</cNum>スパルタでは，ヘイロータイ(ヘロット)が農業に従事させられた。</choice>
<choice ansnum="2"><cNum>②</cNum>アクロポリスは，市場が開かれる広場であった。</choice>
<choice ansnum="3"><cNum>③</cNum>アテネは，カイロネイアの戦いでマケドニアを破った。</choice>
<choice ansnum="4"><cNum>④</cNum>テーベは，デロス同盟の盟主となった。</choice>
</choices>
</question>
<question anscol="A12" answer_style="multipleChoice" id="Q14" minimal="yes"><label>問３</label><instruction>下線部<ref target="U10">ⓑ</ref>の文化について述べた文として適当でないものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A12">12</ansColumn><br /><choices anscol="A12"><choice ansnum="1"><cNum>①</cNum>セネカは，ストア派の哲学を説いた。</choice>
<choice ansnum="2"><cNum>②</cNum>プリニウスは，『博物誌』を著した。</choice>
<choice ansnum="3"><cNum>③</cNum>プトレマイオスは，天動説を体系化した。</choice>
<choice ansnum="4"><cNum>④</cNum>タキトゥスは，『対比列伝』を著した。</choice>
</choices>
</question>
<data id="D7" type="text"><label>Ｂ</label><br /><uText id="U11"><label>ⓒ</label>ウマイヤ朝</uText>は，アラビア文字を刻んだ貨幣を発行した。ムスリム商人は，手形や小切手も用いて広い範囲で取引を行い，<uText id="U12"><label>ⓓ</label>各地のイスラーム王朝</uText>はこれを保護した。彼らの活動は，<uText id="U13"><label>ⓔ</label>東南アジアの島嶼部</uText>にイスラーム教が広まるきっかけともなった。</data>
<question anscol="A13" answer_style="multipleChoice" id="Q15" minimal="yes"><label>問４</label><instruction>下線部<ref target="U11">ⓒ</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A13">13</ansColumn><br /><choices anscol="A13"><choice ansnum="1"><cNum>①</cNum>トゥール・ポワティエ間の戦いで，フランク王国に敗れた。</choice>
<choice ansnum="2"><cNum>②</cNum>各地に，ニザーミーヤ学院を設けた。</choice>
<choice ansnum="3"><cNum>③</cNum>カイロを建設して，都とした。</choice>
<choice ansnum="4"><cNum>④</cNum>軍人に徴税権を与えるイクター制を始めた。</choice>
</choices>
</question>
<question anscol="A14" answer_style="multipleChoice" id="Q16" minimal="yes"><label>問５</label><instruction>下線部<ref target="U12">ⓓ</ref>とその都との組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A14">14</ansColumn><br /><choices anscol="A14"><tbl><row><choice ansnum="1"><cNum>①</cNum><cell>サーマーン朝</cell><cell>タブリーズ</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell>ムワッヒド朝</cell><cell>マラケシュ</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell>サファヴィー朝</cell><cell>ブハラ</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell>ガズナ朝</cell><cell>コルドバ</cell></choice></row></tbl>
</choices>
</question>
<question anscol="A15" answer_style="multipleChoice" id="Q17" minimal="yes"><label>問６</label><instruction>下線部<ref target="U13">ⓔ</ref>の歴史について述べた次の文<ref target="L6">Ｘ</ref>と<ref target="L7">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A15">15</ansColumn><br /><data id="D8" type="text"><lText id="L6"><label>Ｘ</label>マジャパヒト王国は，スマトラ島を中心とするイスラーム国家であった。</lText><br /><lText id="L7"><label>Ｙ</label>シュリーヴィジャヤでは，大乗仏教が盛んであった。</lText></data><choices anscol="A15"><choice ansnum="1"><cNum>①</cNum><ref target="L6">Ｘ</ref>－正　<ref target="L7">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L6">Ｘ</ref>－正　<ref target="L7">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L6">Ｘ</ref>－誤　<ref target="L7">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L6">Ｘ</ref>－誤　<ref target="L7">Ｙ</ref>－誤</choice>
</choices>
</question>
<data id="D9" type="text"><label>Ｃ</label><br /><uText id="U14"><label>ⓕ</label>中世ヨーロッパの商業</uText>の発展は，両替や為替を扱う金融業者を生んだ。19世紀にはポンドが国際的な決済に使われたが，<uText id="U15"><label>ⓖ</label>世界恐慌</uText>によって金本位制は崩れた。第二次世界大戦後，<uText id="U16"><label>ⓗ</label>西ヨーロッパの統合</uText>が進み，ついには共通の通貨が生まれた。</data>
<question anscol="A16" answer_style="multipleChoice" id="Q18" minimal="yes"><label>問７</label><instruction>下線部<ref target="U14">ⓕ</ref>や都市について述べた文として適当でないものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A16">16</ansColumn><br /><choices anscol="A16"><choice ansnum="1"><cNum>①</cNum>フランドル地方では，毛織物工業が栄えた。</choice>
<choice ansnum="2"><cNum>②</cNum>シャンパーニュ地方では，大規模な定期市が開かれた。</choice>
<choice ansnum="3"><cNum>③</cNum>アウクスブルクのメディチ家は，銀山の経営で富を築いた。</choice>
<choice ansnum="4"><cNum>④</cNum>ミラノなどの都市は，ロンバルディア同盟を結んだ。</choice>
</choices>
</question>
<question anscol="A17" answer_style="multipleChoice" id="Q19" minimal="yes"><label>問８</label><instruction>下線部<ref target="U15">ⓖ</ref>への各国の対応について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A17">17</ansColumn><br /><choices anscol="A17"><choice ansnum="1"><cNum>①</cNum>イギリスは，オタワ連邦会議で特恵関税制度を採用した。</choice>
<choice ansnum="2"><cNum>②</cNum>アメリカ合衆国のクーリッジ大統領は，賠償と戦債の支払猶予を宣言した。</choice>
<choice ansnum="3"><cNum>③</cNum>ドイツは，レンテンマルクを発行した。</choice>
<choice ansnum="4"><cNum>④</cNum>ソ連は，新経済政策(ネップ)を開始した。</choice>
</choices>
</question>
<question anscol="A18" answer_style="multipleChoice" id="Q20" minimal="yes"><label>問９</label><instruction>下線部<ref target="U16">ⓗ</ref>に関連して，イギリスがヨーロッパ共同体(EC)に加盟した時期は，次の年表中の<ref target="B4">ａ</ref>～<ref target="B7">ｄ</ref>のどれか。正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A18">18</ansColumn><br /><data id="D10" type="table"><tbl><row><cell colspan="2"><blank id="B4"><label>ａ</label></blank></cell></row>
<row><cell>1952年</cell><cell>ヨーロッパ石炭鉄鋼共同体が発足した。</cell></row>
<row><cell colspan="2"><blank id="B5"><label>ｂ</label></blank></cell></row>
<row><cell>1979年</cell><cell>サッチャーが首相に就任した。</cell></row>
<row><cell colspan="2"><blank id="B6"><label>ｃ</label></blank></cell></row>
<row><cell>1992年</cell><cell>マーストリヒト条約が調印された。</cell></row>
<row><cell colspan="2"><blank id="B7"><label>ｄ</label></blank></cell></row></tbl></data><choices anscol="A18"><choice ansnum="1"><cNum>①</cNum><ref target="B4">ａ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="B5">ｂ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="B6">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="B7">ｄ</ref></choice>
</choices>
</question>
</question>
<question id="Q21" minimal="no"><label>第３問</label><instruction>民衆の抵抗や運動は，しばしば歴史の転機となった。世界史上の反乱や民衆運動について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D11" type="text"><label>Ａ</label><br />中国では，<uText id="U17"><label>ⓐ</label>王朝の末期に大規模な反乱が起こる</uText>ことが多く，宗教が人々を結び付ける役割を果たした。<uText id="U18"><label>ⓑ</label>魏晋南北朝時代</uText>のような分裂期には，戦乱を逃れた人々の移住も盛んであった。<uText id="U19"><label>ⓒ</label>19世紀の朝鮮</uText>でも，新しい宗教が民衆の間に広まった。</data>
<question anscol="A19" answer_style="multipleChoice" id="Q22" minimal="yes"><label>問１</label><instruction>下線部<ref target="U17">ⓐ</ref>について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A19">19</ansColumn><br /><choices anscol="A19"><choice ansnum="1"><cNum>①</cNum>秦では，赤眉の乱が起こった。</choice>
<choice ansnum="2"><cNum>②</cNum>唐では，塩の密売人の李自成が反乱を起こした。</choice>
<choice ansnum="3"><cNum>③</cNum>明では，陳勝・呉広の乱が起こった。</choice>
<choice ansnum="4"><cNum>④</cNum>後漢では，太平道の張角が反乱を起こした。</choice>
</choices>
</question>
<question anscol="A20" answer_style="multipleChoice" id="Q23" minimal="yes"><label>問２</label><instruction>下線部<ref target="U18">ⓑ</ref>に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A20">20</ansColumn><br /><choices anscol="A20"><choice ansnum="1"><cNum>①</cNum>諸侯による呉楚七国の乱が起こった。</choice>
<choice ansnum="2"><cNum>②</cNum>宦官が官僚や学者を弾圧する党錮の禁が起こった。</choice>
<choice ansnum="3"><cNum>③</cNum>帝室の一族の争いである八王の乱が起こった。</choice>
<choice ansnum="4"><cNum>④</cNum>皇帝らが北方に連れ去られる靖康の変が起こった。</choice>
</choices>
</question>
<question anscol="A21" answer_style="multipleChoice" id="Q24" minimal="yes"><label>問３</label><instruction>下線部<ref target="U19">ⓒ</ref>について述べた次の文<ref target="L8">ａ</ref>～<ref target="L11">ｄ</ref>のうち，正しいものの組合せを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A21">21</ansColumn><br /><data id="D12" type="text"><lText id="L8"><label>ａ</label>崔済愚が，東学を創始した。</lText><br /><lText id="L9"><label>ｂ</label>大院君が，積極的な開国政策を進めた。</lText><br /><lText id="L10"><label>ｃ</label>金玉均らが，甲申政変を起こした。</lText><br /><lText id="L11"><label>ｄ</label>江華島条約が，清との間で結ばれた。</lText></data><choices anscol="A21"><choice ansnum="1"><cNum>①</cNum><ref target="L8">ａ</ref>・<ref target="L10">ｃ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L8">ａ</ref>・<ref target="L11">ｄ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L9">ｂ</ref>・<ref target="L10">ｃ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L9">ｂ</ref>・<ref target="L11">ｄ</ref></choice>
</choices>
</question>
<data id="D13" type="text"><label>Ｂ</label><br />14世紀の西ヨーロッパでは，疫病と<uText id="U20"><label>ⓓ</label>百年戦争</uText>によって農村が荒廃し，フランスでは<blank id="B8"><label>ア</label></blank>が起こった。ベーメンでは，<blank id="B9"><label>イ</label></blank>公会議でフスが処刑されると，その支持者が蜂起した。時代が下って<uText id="U21"><label>ⓔ</label>1848年</uText>には，各地の都市で民衆が立ち上がった。</data>
<question anscol="A22" answer_style="multipleChoice" id="Q25" minimal="yes"><label>問４</label><instruction>下線部<ref target="U20">ⓓ</ref>について述べた次の文<ref target="L12">Ｘ</ref>と<ref target="L13">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A22">22</ansColumn><br /><data id="D14" type="text"><lText id="L12"><label>Ｘ</label>エドワード3世が，フランスの王位継承権を主張した。</lText><br /><lText id="L13"><label>Ｙ</label>戦争の終結時に，イギリスはカレーを失った。</lText></data><choices anscol="A22"><choice ansnum="1"><cNum>①</cNum><ref target="L12">Ｘ</ref>－正　<ref target="L13">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L12">Ｘ</ref>－正　<ref target="L13">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L12">Ｘ</ref>－誤　<ref target="L13">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L12">Ｘ</ref>－誤　<ref target="L13">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A23" answer_style="multipleChoice" id="Q26" minimal="yes"><label>問５</label><instruction>文章中の空欄<ref target="B8">ア</ref>と<ref target="B9">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A23">23</ansColumn><br /><choices anscol="A23"><tbl><row><choice ansnum="1"><cNum>①</cNum><cell><ref target="B8">ア</ref>－ジャックリーの乱</cell><cell><ref target="B9">イ</ref>－トリエント</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell><ref target="B8">ア</ref>－ジャックリーの乱</cell><cell><ref target="B9">イ</ref>－コンスタンツ</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell><ref target="B8">ア</ref>－フロンドの乱</cell><cell><ref target="B9">イ</ref>－トリエント</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell><ref target="B8">ア</ref>－フロンドの乱</cell><cell><ref target="B9">イ</ref>－コンスタンツ</cell></choice></row></tbl>
</choices>
</question>
<question anscol="A24" answer_style="multipleChoice" id="Q27" minimal="yes"><label>問６</label><instruction>下線部<ref target="U21">ⓔ</ref>に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A24">24</ansColumn><br /><choices anscol="A24"><choice ansnum="1"><cNum>①</cNum>フランクフルトで，国民議会が開かれた。</choice>
<choice ansnum="2"><cNum>②</cNum>ロンドンで，第1インターナショナルが結成された。</choice>
<choice ansnum="3"><cNum>③</cNum>ロシアで，デカブリストの乱が起こった。</choice>
<choice ansnum="4"><cNum>④</cNum>ベルギーが，オランダからの独立を宣言した。</choice>
</choices>
</question>
<data id="D15" type="text"><label>Ｃ</label><br />列強の進出に対して，<uText id="U22"><label>ⓕ</label>アジアやアフリカの人々</uText>は様々な形で抵抗した。インドでは<uText id="U23"><label>ⓖ</label>ガンディー</uText>が，非暴力を掲げて大衆を運動に引き入れた。その方法は，<uText id="U24"><label>ⓗ</label>アメリカ合衆国の黒人</uText>の運動にも影響を与えた。</data>
<question anscol="A25" answer_style="multipleChoice" id="Q28" minimal="yes"><label>問７</label><instruction>下線部<ref target="U22">ⓕ</ref>の抵抗のうち，ムハンマド＝アフマドが率いたマフディーの反乱が起こった地域の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A25">25</ansColumn><br /><choices anscol="A25"><choice ansnum="1"><cNum>①</cNum>リビア</choice>
<choice ansnum="2"><cNum>②</cNum>スーダン</choice>
<choice ansnum="3"><cNum>③</cNum>アフガニスタン</choice>
<choice ansnum="4"><cNum>④</cNum>モロッコ</choice>
</choices>
</question>
<question anscol="A26" answer_style="multipleChoice" id="Q29" minimal="yes"><label>問８</label><instruction>下線部<ref target="U23">ⓖ</ref>の人物について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A26">26</ansColumn><br /><choices anscol="A26"><choice ansnum="1"><cNum>①</cNum>サティー(寡婦殉死)の禁止を訴え，ブラフモ＝サマージを設立した。</choice>
<choice ansnum="2"><cNum>②</cNum>塩の専売に反対して，「塩の行進」を行った。</choice>
<choice ansnum="3"><cNum>③</cNum>全インド＝ムスリム連盟を指導した。</choice>
<choice ansnum="4"><cNum>④</cNum>独立後のインドの初代首相となった。</choice>
</choices>
</question>
<question anscol="A27" answer_style="multipleChoice" id="Q30" minimal="yes"><label>問９</label><instruction>下線部<ref target="U24">ⓗ</ref>の歴史について述べた文として適当でないものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A27">27</ansColumn><br /><choices anscol="A27"><choice ansnum="1"><cNum>①</cNum>南北戦争後，解放された黒人の多くがシェアクロッパーとなった。</choice>
<choice ansnum="2"><cNum>②</cNum>南北戦争中に，奴隷解放宣言が出された。</choice>
<choice ansnum="3"><cNum>③</cNum>ミズーリ協定で，奴隷制を認める地域の北限が定められた。</choice>
<choice ansnum="4"><cNum>④</cNum>リンカンは，奴隷制の拡大に反対する民主党から大統領に当選した。</choice>
</choices>
</question>
</question>
<question id="Q31" minimal="no"><label>第４問</label><instruction>国境や領域は，戦争と外交を通じて変化してきた。世界史上の国境と国際関係について述べた次の文章Ａ～Ｃを読み，以下の問い(問１～９)に答えよ。<br />(配点 25)</instruction>
<data id="D16" type="text"><label>Ａ</label><br />10世紀以降，中国の北方には<uText id="U25"><label>ⓐ</label>独自の制度や文字を持つ国家</uText>が相次いで現れた。宋は，<blank id="B10"><label>ア</label></blank>の時に澶淵の盟を結んで国境の安定を図り，後には金との間で<blank id="B11"><label>イ</label></blank>を境界とした。こうした並立の状況は，<uText id="U26"><label>ⓑ</label>モンゴル帝国</uText>の登場によって終わった。</data>
<question anscol="A28" answer_style="multipleChoice" id="Q32" minimal="yes"><label>問１</label><instruction>下線部<ref target="U25">ⓐ</ref>について述べた次の文<ref target="L14">Ｘ</ref>と<ref target="L15">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A28">28</ansColumn><br /><data id="D17" type="text"><lText id="L14"><label>Ｘ</label>西夏では，猛安・謀克という制度が行われた。</lText><br /><lText id="L15"><label>Ｙ</label>金は，後晋から燕雲十六州を獲得した。</lText></data><choices anscol="A28"><choice ansnum="1"><cNum>①</cNum><ref target="L14">Ｘ</ref>－正　<ref target="L15">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L14">Ｘ</ref>－正　<ref target="L15">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L14">Ｘ</ref>－誤　<ref target="L15">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L14">Ｘ</ref>－誤　<ref target="L15">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A29" answer_style="multipleChoice" id="Q33" minimal="yes"><label>問２</label><instruction>文章中の空欄<ref target="B10">ア</ref>と<ref target="B11">イ</ref>に入れる語の組合せとして正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A29">29</ansColumn><br /><choices anscol="A29"><tbl><row><choice ansnum="1"><cNum>①</cNum><cell><ref target="B10">ア</ref>－神宗</cell><cell><ref target="B11">イ</ref>－淮河</cell></choice></row>
<row><choice ansnum="2"><cNum>②</cNum><cell><ref target="B10">ア</ref>－神宗</cell><cell><ref target="B11">イ</ref>－長江</cell></choice></row>
<row><choice ansnum="3"><cNum>③</cNum><cell><ref target="B10">ア</ref>－真宗</cell><cell><ref target="B11">イ</ref>－淮河</cell></choice></row>
<row><choice ansnum="4"><cNum>④</cNum><cell><ref target="B10">ア</ref>－真宗</cell><cell><ref target="B11">イ</ref>－長江</cell></choice></row></tbl>
</choices>
</question>
<question anscol="A30" answer_style="multipleChoice" id="Q34" minimal="yes"><label>問３</label><instruction>下線部<ref target="U26">ⓑ</ref>について述べた文として最も適当なものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A30">30</ansColumn><br /><choices anscol="A30"><choice ansnum="1"><cNum>①</cNum>プラノ＝カルピニは，大都の大司教となった。</choice>
<choice ansnum="2"><cNum>②</cNum>フビライは，ワールシュタットの戦いを指揮した。</choice>
<choice ansnum="3"><cNum>③</cNum>チンギス＝ハンは，南宋を滅ぼした。</choice>
<choice ansnum="4"><cNum>④</cNum>オゴタイは，カラコルムに都を置いた。</choice>
</choices>
</question>
<data id="D18" type="text"><label>Ｂ</label><br /><uText id="U27"><label>ⓒ</label>ポーランド</uText>の国境は，幾度も大きく動いた。東隣の<uText id="U28"><label>ⓓ</label>ロシア</uText>をはじめとする3国による分割で国家は消滅し，<uText id="U29"><label>ⓔ</label>ウィーン会議</uText>の後も，真の独立は得られなかった。</data>
<question anscol="A31" answer_style="multipleChoice" id="Q35" minimal="yes"><label>問４</label><instruction>下線部<ref target="U27">ⓒ</ref>の国の歴史について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A31">31</ansColumn><br /><choices anscol="A31"><choice ansnum="1"><cNum>①</cNum>リトアニアと合同して，ヤゲウォ(ヤゲロー)朝が成立した。</choice>
<choice ansnum="2"><cNum>②</cNum>ウラディミル1世が，ギリシア正教を国教とした。</choice>
<choice ansnum="3"><cNum>③</cNum>コシュートが，独立運動を指導した。</choice>
<choice ansnum="4"><cNum>④</cNum>マサリクが，初代大統領となった。</choice>
</choices>
</question>
<question anscol="A32" answer_style="multipleChoice" id="Q36" minimal="yes"><label>問５</label><instruction>下線部<ref target="U28">ⓓ</ref>の領土拡大について述べた次の文<ref target="L16">Ｘ</ref>～<ref target="L18">Ｚ</ref>が，年代の古いものから順に正しく配列されているものを，以下の①～⑥のうちから一つ選べ。</instruction>
<ansColumn id="A32">32</ansColumn><br /><data id="D19" type="text"><lText id="L16"><label>Ｘ</label>北方戦争に勝って，バルト海沿岸に進出した。</lText><br /><lText id="L17"><label>Ｙ</label>北京条約で，沿海州を得た。</lText><br /><lText id="L18"><label>Ｚ</label>トルコマンチャーイ条約で，東アルメニアを得た。</lText></data><choices anscol="A32"><choice ansnum="1"><cNum>①</cNum><ref target="L16">Ｘ</ref>→<ref target="L17">Ｙ</ref>→<ref target="L18">Ｚ</ref></choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L16">Ｘ</ref>→<ref target="L18">Ｚ</ref>→<ref target="L17">Ｙ</ref></choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L17">Ｙ</ref>→<ref target="L16">Ｘ</ref>→<ref target="L18">Ｚ</ref></choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L17">Ｙ</ref>→<ref target="L18">Ｚ</ref>→<ref target="L16">Ｘ</ref></choice>
<choice ansnum="5"><cNum>⑤</cNum><ref target="L18">Ｚ</ref>→<ref target="L16">Ｘ</ref>→<ref target="L17">Ｙ</ref></choice>
<choice ansnum="6"><cNum>⑥</cNum><ref target="L18">Ｚ</ref>→<ref target="L17">Ｙ</ref>→<ref target="L16">Ｘ</ref></choice>
</choices>
</question>
<question anscol="A33" answer_style="multipleChoice" id="Q37" minimal="yes"><label>問６</label><instruction>下線部<ref target="U29">ⓔ</ref>で正統主義を唱えたフランスの代表の名として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A33">33</ansColumn><br /><choices anscol="A33"><choice ansnum="1"><cNum>①</cNum>ラ＝ファイエット</choice>
<choice ansnum="2"><cNum>②</cNum>カニング</choice>
<choice ansnum="3"><cNum>③</cNum>タレーラン</choice>
<choice ansnum="4"><cNum>④</cNum>ティエール</choice>
</choices>
</question>
<data id="D20" type="text"><label>Ｃ</label><br /><uText id="U30"><label>ⓕ</label>第一次世界大戦後の講和条約</uText>は，民族自決を掲げながら，多くの国境問題を残した。<uText id="U31"><label>ⓖ</label>1930年代</uText>には，力による現状変更が相次いだ。第二次世界大戦後も，<uText id="U32"><label>ⓗ</label>東南アジア</uText>などでは，国家の枠組みをめぐる争いが続いた。</data>
<question anscol="A34" answer_style="multipleChoice" id="Q38" minimal="yes"><label>問７</label><instruction>下線部<ref target="U30">ⓕ</ref>について述べた次の文<ref target="L19">Ｘ</ref>と<ref target="L20">Ｙ</ref>の正誤の組合せとして正しいものを，以下の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A34">34</ansColumn><br /><data id="D21" type="text"><lText id="L19"><label>Ｘ</label>サン＝ジェルマン条約は，連合国とブルガリアとの間で結ばれた。</lText><br /><lText id="L20"><label>Ｙ</label>ヴェルサイユ条約で，アルザス・ロレーヌがフランスに返還された。</lText></data><choices anscol="A34"><choice ansnum="1"><cNum>①</cNum><ref target="L19">Ｘ</ref>－正　<ref target="L20">Ｙ</ref>－正</choice>
<choice ansnum="2"><cNum>②</cNum><ref target="L19">Ｘ</ref>－正　<ref target="L20">Ｙ</ref>－誤</choice>
<choice ansnum="3"><cNum>③</cNum><ref target="L19">Ｘ</ref>－誤　<ref target="L20">Ｙ</ref>－正</choice>
<choice ansnum="4"><cNum>④</cNum><ref target="L19">Ｘ</ref>－誤　<ref target="L20">Ｙ</ref>－誤</choice>
</choices>
</question>
<question anscol="A35" answer_style="multipleChoice" id="Q39" minimal="yes"><label>問８</label><instruction>下線部<ref target="U31">ⓖ</ref>に起こった出来事について述べた文として正しいものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A35">35</ansColumn><br /><choices anscol="A35"><choice ansnum="1"><cNum>①</cNum>日本が，二十一か条の要求を突き付けた。</choice>
<choice ansnum="2"><cNum>②</cNum>イタリアが，フィウメを併合した。</choice>
<choice ansnum="3"><cNum>③</cNum>フランスとベルギーが，ルール地方を占領した。</choice>
<choice ansnum="4"><cNum>④</cNum>ミュンヘン会談で，ズデーテン地方の割譲が認められた。</choice>
</choices>
</question>
<question anscol="A36" answer_style="multipleChoice" id="Q40" minimal="yes"><label>問９</label><instruction>下線部<ref target="U32">ⓗ</ref>の第二次世界大戦後の歴史について述べた文として適当でないものを，次の①～④のうちから一つ選べ。</instruction>
<ansColumn id="A36">36</ansColumn><br /><choices anscol="A36"><choice ansnum="1"><cNum>①</cNum>シンガポールは，マレーシアから分離して独立した。</choice>
<choice ansnum="2"><cNum>②</cNum>カンボジアでは，ポル＝ポト政権が多くの住民を虐殺した。</choice>
<choice ansnum="3"><cNum>③</cNum>フランス軍は，ディエンビエンフーで敗れた。</choice>
<choice ansnum="4"><cNum>④</cNum>フィリピンでは，スハルトが独裁体制を築いた。</choice>
</choices>
</question>
</question>
</exam>
