"""As much of the DOM as patching uses."""

from xml.etree.ElementTree import fromstring


class Live:
    def __init__(self, element, parent=None):
        self._element, self._holder = element, parent
        self._parent = parent and parent._element
        self.localName, self.getAttribute = element.tag, element.get
        self.setAttribute, self.removeAttribute = element.set, element.attrib.pop

    children = property(lambda self: self)
    childElementCount = property(lambda self: len(self._element))  # noqa: N815

    @property
    def isConnected(self):  # noqa: N802
        return self._holder is None or (self._element in self._parent and self._holder.isConnected)

    def __getitem__(self, index):
        return type(self)(self._element[index], self)

    def contains(self, other):
        return any(element is other for element in self._element.iter())

    def remove(self):
        self._parent.remove(self._element)

    def insertAdjacentHTML(self, where, html):  # noqa: N802
        is_inside = where == "afterbegin"
        into = self._element if is_inside else self._parent
        place = 0 if is_inside else list(into).index(self._element) + 1
        into[place:place] = fromstring(f"<x>{html}</x>")

    def _fill(self, html):
        parsed = fromstring(f"<x>{html}</x>")
        self._element.text, self._element[:] = parsed.text, parsed

    def _write(self, text):
        self._element.text, self._element[:] = text, []

    textContent = property(fset=_write)  # noqa: N815
    innerHTML = property(fset=_fill)  # noqa: N815
