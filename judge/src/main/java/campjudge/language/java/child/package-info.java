/** Code that runs inside the sandboxed JVMs. It may use the JDK and nothing else. */
package campjudge.language.java.child;
