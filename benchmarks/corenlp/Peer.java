import edu.stanford.nlp.coref.CorefCoreAnnotations.CorefChainAnnotation;
import edu.stanford.nlp.coref.data.CorefChain;
import edu.stanford.nlp.ling.CoreAnnotations.SentencesAnnotation;
import edu.stanford.nlp.ling.CoreAnnotations.TextAnnotation;
import edu.stanford.nlp.ling.CoreAnnotations.TokensAnnotation;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import edu.stanford.nlp.util.CoreMap;
import javax.json.Json;
import javax.json.JsonArrayBuilder;
import javax.json.JsonObject;
import javax.json.JsonString;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** Runs one CoreNLP resolver: `java Peer JOB.json RESULT.json`. compare.py describes the two files. */
public class Peer {
  public static void main(String[] args) throws Exception {
    JsonObject job = Json.createReader(Files.newBufferedReader(Path.of(args[0]))).readObject();
    JsonObject settings = job.getJsonObject("settings");
    StanfordCoreNLP parser = pipeline(settings, settings.getString("annotators"));
    StanfordCoreNLP resolver = pipeline(settings, settings.getString("resolver"));
    List<String> texts = job.getJsonArray("texts").getValuesAs(JsonString::getString);
    for (String text : texts.subList(0, job.getInt("warm_up"))) {
      resolver.annotate(parser.process(text));
    }

    JsonArrayBuilder documents = Json.createArrayBuilder();
    double parsing = 0;
    double resolving = 0;
    for (String text : texts) {
      double start = seconds();
      Annotation document = parser.process(text);
      double parsed = seconds();
      resolver.annotate(document);
      resolving += seconds() - parsed;
      parsing += parsed - start;
      documents.add(clusters(document));
    }
    JsonObject result = Json.createObjectBuilder()
        .add("clusters", documents).add("parse_seconds", parsing).add("coref_seconds", resolving).build();
    Files.writeString(Path.of(args[1]), result.toString());
  }

  static StanfordCoreNLP pipeline(JsonObject settings, String annotators) {
    Properties properties = new Properties();
    settings.keySet().forEach(key -> properties.setProperty(key, settings.getString(key)));
    properties.setProperty("annotators", annotators);
    return new StanfordCoreNLP(properties, /* enforceRequirements= */ false);
  }

  /** The CPU time of this thread, which leaves out the garbage collector and the JIT compiler. */
  static double seconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }

  /** Offsets are in code points, as Python counts. Java counts an emoji as two characters. */
  static JsonArrayBuilder clusters(Annotation document) {
    String text = document.get(TextAnnotation.class);
    List<CoreMap> sentences = document.get(SentencesAnnotation.class);
    JsonArrayBuilder clusters = Json.createArrayBuilder();
    for (CorefChain chain : document.get(CorefChainAnnotation.class).values()) {
      JsonArrayBuilder cluster = Json.createArrayBuilder();
      for (CorefChain.CorefMention mention : chain.getMentionsInTextualOrder()) {
        List<CoreLabel> tokens = sentences.get(mention.sentNum - 1).get(TokensAnnotation.class);
        cluster.add(Json.createArrayBuilder()
            .add(text.codePointCount(0, tokens.get(mention.startIndex - 1).beginPosition()))
            .add(text.codePointCount(0, tokens.get(mention.endIndex - 2).endPosition())));
      }
      clusters.add(cluster);
    }
    return clusters;
  }
}
