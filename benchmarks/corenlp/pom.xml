<?xml version="1.0" encoding="UTF-8"?>
<!-- Only names the jars that compare.py has Maven fetch. CoreNLP is GPL, and runs as a separate program. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>spacy-sieve</groupId>
  <artifactId>corenlp-benchmark</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <properties>
    <corenlp.version>4.5.10</corenlp.version>
  </properties>
  <dependencies>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
      <classifier>models</classifier>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
      <classifier>models-english</classifier>
    </dependency>
  </dependencies>
</project>
