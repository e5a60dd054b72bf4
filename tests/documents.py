import io

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas


def pdf_of(text):
    pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3"))
    stream = io.BytesIO()
    canvas = Canvas(stream)
    for page, own in enumerate(text.split("\f"), 1):
        canvas.setFont("HeiseiMin-W3", 10)
        for number, line in enumerate(own.split("\n")):
            canvas.drawString(40, 800 - 16 * number, line)
        canvas.drawString(290, 30, f"- {page} -")
        canvas.showPage()
    canvas.save()
    return stream.getvalue()
