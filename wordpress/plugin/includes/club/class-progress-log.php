<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The texts that an account's devices have added since its last erasure. They are never read here. */
final class Progress_Log {
	const MOST_BYTES      = 8000000;
	const PAGE_ENTRIES    = 200;
	const PAGE_BYTES      = 64000;
	const MOST_COLLISIONS = 50;

	/** How many times it has been erased. */
	public int $era;
	/** In milliseconds. A float, since a 32-bit PHP's integers are too small. */
	public ?float $erased_at;

	private int $user_id;
	/** The condition that picks its entries. */
	private string $own;

	public function __construct( int $user_id ) {
		$erasure = select_row( 'SELECT era, erased_at FROM {erasures} WHERE user_id = %d ORDER BY era DESC LIMIT 1', $user_id );

		$this->user_id   = $user_id;
		$this->era       = (int) ( $erasure->era ?? 0 );
		$this->erased_at = $erasure ? (float) $erasure->erased_at : null;
		$this->own       = "user_id = $user_id AND era = $this->era";
	}

	public static function id_of( string $text ): string {
		return substr( hash( 'sha256', $text ), 0, 16 );
	}

	public function last_number(): int {
		return (int) select_value( "SELECT MAX(number) FROM {progress_log} WHERE $this->own" );
	}

	/** @return array{count: int, bytes: int} */
	public function size(): array {
		return array_map( 'intval', (array) select_row( "SELECT COUNT(*) AS count, SUM(bytes) AS bytes FROM {progress_log} WHERE $this->own" ) );
	}

	/** @return array{entries: array[], cursor: int, more: bool} */
	public function page_after( int $after ): array {
		$cursor = $after;
		$bytes  = 0;
		foreach ( select_rows( "SELECT number, bytes FROM {progress_log} WHERE $this->own AND number > %d ORDER BY number LIMIT %d", $after, self::PAGE_ENTRIES ) as $row ) {
			$bytes += (int) $row->bytes;
			if ( $bytes > self::PAGE_BYTES && $cursor > $after ) {
				break;
			}
			$cursor = (int) $row->number;
		}
		$entry_of = fn( object $row ): array => array(
			'number' => (int) $row->number,
			'id'     => $row->text_id,
			'data'   => base64_decode( $row->base64 ),
		);
		return array(
			'entries' => array_map( $entry_of, select_rows( "SELECT * FROM {progress_log} WHERE $this->own AND number > %d AND number <= %d ORDER BY number", $after, $cursor ) ),
			'cursor'  => $cursor,
			'more'    => $this->last_number() > $cursor,
		);
	}

	/** @param string[] $replaced The ids of the entries that would go. */
	public function has_room_for( string $text, array $replaced ): bool {
		$growth = strlen( $text ) - (int) select_value( "SELECT SUM(bytes) FROM {progress_log} WHERE $this->own AND text_id IN (" . placeholders_for( $replaced ) . ')', ...$replaced );
		return $growth < 0 || $this->size()['bytes'] + $growth <= self::MOST_BYTES;
	}

	/** False if that number is taken. As base 64, a text is held unchanged by a database of any character set. */
	public function put( int $number, string $text ): bool {
		$entry = array(
			'user_id' => $this->user_id,
			'era'     => $this->era,
			'number'  => $number,
			'text_id' => self::id_of( $text ),
			'bytes'   => strlen( $text ),
			'base64'  => base64_encode( $text ),
		);
		return (bool) insert_new( 'progress_log', $entry );
	}

	/**
	 * @param string[] $replaced The ids of earlier entries to delete, the text's own among them.
	 * @return ?int The entry's number, or null if the log was erased meanwhile.
	 */
	public function append( string $text, array $replaced ): ?int {
		$number = $this->put_last( $text );
		if ( ( new self( $this->user_id ) )->era !== $this->era ) {
			run_sql( "DELETE FROM {progress_log} WHERE $this->own" );
			return null;
		}
		run_sql( "DELETE FROM {progress_log} WHERE $this->own AND number < %d AND text_id IN (" . placeholders_for( $replaced ) . ')', $number, ...$replaced );
		return $number;
	}

	public function has_entry_between( int $after, int $before ): bool {
		return (bool) select_value( "SELECT 1 FROM {progress_log} WHERE $this->own AND number > %d AND number < %d LIMIT 1", $after, $before );
	}

	/** Begins a new era, which is how other devices learn of it. Two erasures that race make one. */
	public function erase(): self {
		$erasure = array(
			'user_id'   => $this->user_id,
			'era'       => $this->era + 1,
			'erased_at' => time() . '000',
		);
		insert_new( 'erasures', $erasure );
		foreach ( array( 'progress_log', 'erasures' ) as $table ) {
			run_sql( "DELETE FROM {{$table}} WHERE user_id = %d AND era <= %d", $this->user_id, $this->era );
		}
		return new self( $this->user_id );
	}

	/**
	 * A slow request could fill the gap left by an entry that was added and replaced meanwhile, and
	 * devices that have read past it would never see it. So an entry that is not last is added again.
	 */
	private function put_last( string $text ): int {
		for ( $tries = 0; $tries < self::MOST_COLLISIONS; $tries++ ) {
			$number = $this->last_number() + 1;
			if ( $this->put( $number, $text ) && $this->last_number() <= $number ) {
				return $number;
			}
			usleep( wp_rand( 0, 20000 ) );
		}
		throw new Database_Failure( 'The progress could not be added.' );
	}
}
