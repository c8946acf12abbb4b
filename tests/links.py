"""A Doc's links and clusters as plain data, for comparing."""


def reasons(doc):
    """The pass and rule of each link, by the texts of its mention and antecedent."""
    return {(k.mention.text, k.antecedent.text): (k.pass_name, k.rule) for k in doc._.coref_links}


def extent(span, shift=0):
    return span.start_char + shift, span.end_char + shift


def offsets(doc, shift=0):
    return [[extent(mention, shift) for mention in cluster] for cluster in doc._.coref_clusters]


def result(doc, shift=0):
    """All that a user sees: clusters, main mentions and links."""
    return {
        "clusters": offsets(doc, shift),
        "mains": [extent(cluster.main, shift) for cluster in doc._.coref_clusters],
        "links": [
            (
                extent(k.mention, shift),
                extent(k.antecedent, shift),
                k.pass_name,
                k.rule,
                k.confidence,
                k.evidence,
            )
            for k in doc._.coref_links
        ],
    }
