<?php
/** Runs statements on the club’s tables. Each function throws Database_Failure if the database refuses. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/**
 * @param string $sql       A statement with a placeholder for each value, and {name} for each of the club's tables.
 * @param mixed  ...$values
 * @return int How many rows it changed.
 */
function run_sql( string $sql, ...$values ): int {
	global $wpdb;
	$sql       = preg_replace_callback( '/\{(\w+)\}/', fn( array $name ): string => table( $name[1] ), $sql );
	$statement = $values ? $wpdb->prepare( $sql, $values ) : $sql;

	$were_hidden = $wpdb->suppress_errors();
	$changed     = $wpdb->query( $statement );
	$wpdb->suppress_errors( $were_hidden );
	if ( false === $changed ) {
		// A table may have been lost when the site was moved. If that is not it, WordPress logs the error this time.
		make_missing_tables();
		$changed = $wpdb->query( $statement );
	}
	if ( false === $changed ) {
		throw new Database_Failure( esc_html( $wpdb->last_error ) );
	}
	return (int) $changed;
}

/**
 * @param mixed ...$values
 * @return object[]
 */
function select_rows( string $sql, ...$values ): array {
	run_sql( $sql, ...$values );
	return $GLOBALS['wpdb']->last_result;
}

/** @param mixed ...$values */
function select_row( string $sql, ...$values ): ?object {
	return select_rows( $sql, ...$values )[0] ?? null;
}

/**
 * @param mixed ...$values
 * @return array<?string> The first column.
 */
function select_column( string $sql, ...$values ): array {
	return array_map( fn( object $row ): ?string => current( (array) $row ), select_rows( $sql, ...$values ) );
}

/** @param mixed ...$values */
function select_value( string $sql, ...$values ): ?string {
	return select_column( $sql, ...$values )[0] ?? null;
}

/**
 * Adds the rows that no unique index forbids. This is how requests that race agree, with no lock.
 *
 * @param array<string, string|int|null> ...$rows All with the same columns.
 * @return int How many were added.
 */
function insert_new( string $table, array ...$rows ): int {
	$tuple_of = fn( array $row ): string => '(' . implode( ', ', array_map( fn( $value ): string => null === $value ? 'NULL' : '%s', $row ) ) . ')';
	$values   = array_filter( array_merge( ...array_map( 'array_values', $rows ) ), fn( $value ): bool => null !== $value );
	$columns  = implode( ', ', array_keys( $rows[0] ) );
	return run_sql( "INSERT IGNORE INTO {{$table}} ($columns) VALUES " . implode( ', ', array_map( $tuple_of, $rows ) ), ...$values );
}

/** Placeholders for the values of an IN list, which must not be empty. */
function placeholders_for( array $values ): string {
	return implode( ', ', array_fill( 0, count( $values ), '%s' ) );
}

/** 32 hex digits that nobody can guess. */
function random_id(): string {
	return bin2hex( random_bytes( 16 ) );
}
