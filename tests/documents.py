import io

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas


def pdf_of(text):
    pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3"))
    stream = io.BytesIO()
    canvas = Canvas(stream)
    canvas.setFont("HeiseiMin-W3", 10)
    for number, line in enumerate(text.split("\n")):
        canvas.drawString(40, 800 - 16 * number, line)
    canvas.save()
    return stream.getvalue()
